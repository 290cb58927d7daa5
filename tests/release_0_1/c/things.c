// The commands and views of actors, items, stacks and the router.
#include "host.h"

static void Actors(void) {
  COMMAND(ps_add_actor, add, PS_COMMAND_ADD_ACTOR);
  add->name = "crate";
  add->shape = (ps_shape){PS_SHAPE_BOX, {1, 2, 1}};
  add->pose.position = (ps_vec3){3, 1, 0};
  add->tag = "wood";
  add->layers = 2;
  Do(add, 0.1);
  OUT(ps_probe, probe);
  OK(ps_probe_init(probe));
  probe->kind = PS_PROBE_SPHERE;
  probe->extent.x = 0.5;
  probe->from.position.y = 1;
  probe->move.x = 5;
  probe->layers = 2;
  OUT(ps_probe_hit, hit);
  OK(ps_world_cast(world, probe, hit));
  CHECK(Near(hit->distance, 2.25, 0.01) && At(hit->point, 2.5, 1, 0) && At(hit->normal, -1, 0, 0));
  CHECK(Same(hit->actor, "crate") && Same(hit->tag, "wood"));
  CHECK(Same(hit->item, "") && Same(hit->component, ""));

  COMMAND(ps_move_actor, move, PS_COMMAND_MOVE_ACTOR);
  move->name = "crate";
  move->pose.position = (ps_vec3){4, 1, 0};
  Do(move, 0.1);
  PLAIN_OUT(ps_transform, pose);
  OK(ps_world_actor_pose_at(world, "crate", frame.time_ns, pose));
  CHECK(At(pose->position, 4, 1, 0) && pose->rotation.w == 1);
  COMMAND(ps_remove_actor, removal, PS_COMMAND_REMOVE_ACTOR);
  removal->name = "crate";
  Do(removal, 0.1);
  CHECK(ps_world_cast(world, probe, hit) == PS_NOTHING);

  COMMAND(ps_seek_movers, seek, PS_COMMAND_SEEK_MOVERS);
  seek->seconds = 5;
  Do(seek, 0.1);
  OK(ps_world_actor_pose(world, "lift", pose));
  CHECK(At(pose->position, 10, 5.1, 0));
}

static ps_put_item* Put(const char* name, const char* kind, ps_vec3 position) {
  COMMAND(ps_put_item, put, PS_COMMAND_PUT_ITEM);
  put->name = name;
  put->kind = kind;
  put->pose.position = position;
  return put;
}

static void Give(const char* item, ps_side hand) {
  COMMAND(ps_give_item, give, PS_COMMAND_GIVE_ITEM);
  give->hand = hand;
  give->item = item;
  give->sticky = true;
  Do(give, 0.5);
}

static void Items(void) {
  Do(Put("red", "ball", (ps_vec3){0.2, 1.3, -0.3}), 0.02);
  OUT(ps_grab_view, grab);
  OK(ps_world_would_grab(world, 0, PS_SIDE_RIGHT, grab));
  CHECK(Same(grab->item, "red") && Same(grab->component, "body"));
  Give("red", PS_SIDE_RIGHT);
  OUT(ps_item_view, item);
  OK(ps_world_item_at(world, "red", frame.time_ns, item));
  CHECK(Same(item->name, "red") && Same(item->kind, "ball") && !item->asleep);
  CHECK(At(item->pose.position, 0.2, 1.3, -0.3) && item->components.count == 1);
  const ps_component_view body = item->components.items[0];
  CHECK(Same(body.name, "body") && Same(body.logic, "plain") && body.state == PS_COMPONENT_HELD);
  CHECK(body.player == 0 && body.hand == PS_SIDE_RIGHT);

  COMMAND(ps_request_item, request, PS_COMMAND_REQUEST_ITEM);
  request->item = "red";
  request->by_player = 0;
  Do(request, 0.1);
  const ps_event* event = Raised(PS_EVENT_ITEM_ACTION);
  CHECK(Same(event->actor, "red") && Same(event->tag, "plain") && Same(event->detail, "squeak"));
  COMMAND(ps_remove_item, removal, PS_COMMAND_REMOVE_ITEM);
  removal->name = "red";
  Do(removal, 0.1);
  PLAIN_OUT(ps_text_list, names);
  OK(ps_world_items(world, names));
  CHECK(names->count == 4 && Same(names->items[3], "rifle"));
}

static void ItemsWithParts(void) {
  const ps_component_setting bolt = {"bolt", "charge", {1, 0, 0}};
  ps_put_item* rifle = Put("rifle", NULL, (ps_vec3){8, 5, 8});
  rifle->velocity.x = 2;
  rifle->components = (ps_component_setting_list){&bolt, 1};
  ps_put_item* clip = Put("clip", "magazine", (ps_vec3){8, 5, 8});
  clip->attached_to = "rifle";
  clip->point = "well";
  OK(ps_world_submit(world, rifle));
  Do(clip, 0.01);
  OUT(ps_item_view, item);
  OK(ps_world_item(world, "rifle", item));
  CHECK(item->velocity.linear.x > 1.5 && item->components.count == 3);
  CHECK(Same(item->components.items[2].name, "bolt") && item->components.items[2].value > 0.5);
  OK(ps_world_item(world, "clip", item));
  CHECK(Same(item->parent, "rifle"));
}

static void Stacks(void) {
  Run(2);
  OUT(ps_box_view, box);
  OK(ps_world_box(world, "light", box));
  CHECK(box->rests_on.count == 1 && Same(box->rests_on.items[0].item, "pallet"));
  CHECK(Near(box->rests_on.items[0].share, 1, 0.01) && Near(box->load, 25, 0.25));
  CHECK(At(box->crush, 0, 1, 0) && box->crushed);
  OUT(ps_crush_mesh, mesh);
  OK(ps_world_box_mesh(world, "light", mesh));
  CHECK(mesh->vertices.count >= 8 && mesh->normals.count == mesh->vertices.count);
  CHECK(mesh->indices.count >= 36 && mesh->indices.items[35] < mesh->vertices.count);
  CHECK(Near(mesh->vertices.items[7].y, 0, 0.16));
  OUT(ps_stack_summary, stack);
  OK(ps_world_stack(world, "pallet", stack));
  CHECK(stack->boxes == 2 && Near(stack->height, 0.48, 0.01) && Near(stack->mass, 27, 0.01));
  CHECK(Near(stack->centre_of_mass.x, 0.2, 0.01));
  CHECK(stack->crushed.count == 1 && Same(stack->crushed.items[0], "light"));

  TeleportTo(-8.4, 0, -7.1);
  frame.hands[PS_SIDE_RIGHT].pose.position = (ps_vec3f){0.2F, 0.3F, -0.7F};
  Run(0.5);
  OK(ps_world_submit(world, Put("spare", "crisps", (ps_vec3){-8.2, 0.3, -7.8})));
  Give("spare", PS_SIDE_RIGHT);
  OUT(ps_snap_preview, preview);
  OK(ps_world_would_snap(world, "spare", preview));
  CHECK(Same(preview->onto, "pallet") && At(preview->pose.position, -8.2, 0.25, -7.8));
}

static void Call(const char* remote) {
  COMMAND(ps_call_function, call, PS_COMMAND_CALL_FUNCTION);
  call->remote = remote;
  Do(call, 0.1);
}

static void AButton(void) {
  COMMAND(ps_set_flag, flag, PS_COMMAND_SET_FLAG);
  flag->name = "power";
  Do(flag, 0.1);
  Call("switch");
  OUT(ps_function_view, function);
  OK(ps_world_function(world, "lamp", "lit", function));
  CHECK(function->id > 0 && function->target_id > 0 && function->status.on);
  OUT(ps_remote_view, remote);
  OK(ps_world_remote(world, "switch", remote));
  CHECK(remote->id > 0 && remote->function_id == function->id);
  CHECK(remote->status.present && remote->status.value.on && remote->status.value.available);
  CHECK(At(remote->pose.position, 6, 1.2, -6) && remote->depth == 0 && !remote->down);
}

static void AHostsOwnTarget(void) {
  const ps_function_default functions[] = {{"power", {true, true}}, {"vent", {false, false}}};
  COMMAND(ps_add_target, add, PS_COMMAND_ADD_TARGET);
  add->name = "reactor";
  add->nickname = "core";
  add->functions = (ps_function_default_list){functions, 2};
  add->asks = true;
  Do(add, 0.1);
  COMMAND(ps_set_status, status, PS_COMMAND_SET_STATUS);
  status->target = "reactor";
  status->function = "vent";
  status->available = (ps_optional_wish){true, PS_WISH_FLIP};
  Do(status, 0.1);
  COMMAND(ps_set_remote, panel, PS_COMMAND_SET_REMOTE);
  panel->name = "panel";
  panel->link = (ps_link){PS_LINK_BY_NICKNAME, "core", "vent"};
  Do(panel, 0.1);

  Call("panel");
  COMMAND(ps_answer_call, answer, PS_COMMAND_ANSWER_CALL);
  answer->id = (int32_t)Raised(PS_EVENT_ROUTER_ASKED)->value;
  answer->accept = false;
  answer->reason = "hot";
  Do(answer, 0.1);
  OUT(ps_remote_view, remote);
  OK(ps_world_remote(world, "panel", remote));
  CHECK(strstr(remote->refusal, "hot") != NULL);

  COMMAND(ps_remove_target, removal, PS_COMMAND_REMOVE_TARGET);
  removal->name = "reactor";
  Do(removal, 0.1);
  OUT(ps_function_view, function);
  CHECK(ps_world_function(world, "reactor", "vent", function) == PS_NOTHING);
}

void CheckThings(void) {
  Play(Actors);
  Play(Items);
  Play(ItemsWithParts);
  Play(Stacks);
  Play(AButton);
  Play(AHostsOwnTarget);
}
