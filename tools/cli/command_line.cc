// The command line's grammar and help.
#include "playspace/command_line.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <iostream>
#include <iterator>
#include <sstream>

#include "commands.h"
#include "playspace/summary.h"
#include "print.h"
#include "rules_library.h"

namespace playspace::cli {
namespace {

std::string NamesFile(const std::string& name) { return name.empty() ? "needs a file" : ""; }

CLI::Option* AddPathOption(CLI::App& command, const std::string& name, Path& path,
                           const std::string& help) {
  return command.add_option_function<std::string>(
      name, [&path](const std::string& word) { path = PathOfWord(word); }, help);
}

CLI::Option* AddPathOption(CLI::App& command, const std::string& name, std::vector<Path>& paths,
                           const std::string& help) {
  const auto take = [&paths](const std::vector<std::string>& words) {
    std::ranges::transform(words, std::back_inserter(paths), PathOfWord);
  };
  return command.add_option_function<std::vector<std::string>>(name, take, help);
}

class CommandLine {
 public:
  explicit CommandLine(Rules rules) {
    arguments_.rules = std::move(rules);
    app_.require_subcommand(0, 1);
    app_.set_version_flag("--version", "playspace " PLAYSPACE_VERSION);
    app_.footer(
        "Exit status: 0 for success, 1 for a regression or a broken invariant, 2 for bad input.\n"
        "An input is a .psrec, pose CSV, Questset CSV, BSOR, A-Frame JSON or IWER JSON file.\n\n"
        "From a recording to a test:\n"
        "  playspace new cases/doorway level.obj session.csv --spawn 0,0,0\n"
        "  playspace verify cases");
    AddRun();
    AddRecord();
    AddPlay();
    AddConversions();
    AddCases();
    AddChecks();
    AddExplore();
    AddBench();
    AddNarrative();
  }

  int Main(int count, char** words) {
    // The parser would read a game's own words as lists and options.
    const std::string_view command = count > 1 ? words[1] : "";
    char** const end = words + count;
    char** const dashes = command == "record" || command == "play"
                              ? std::find(words, end, std::string_view("--"))
                              : end;
    if (dashes != end) arguments_.game.assign(dashes + 1, end);
    try {
      app_.parse(static_cast<int>(dashes - words), words);
    } catch (const CLI::ParseError& error) {
      // Its message repeats what was typed, which may be a file's name with anything in it.
      std::ostringstream complaint;
      const int status = app_.exit(error, std::cout, complaint);
      std::cerr << Printable(complaint.str());
      return status == 0 ? kSuccess : kBadInput;
    }
    if (chosen_ == nullptr) {
      std::cerr << app_.help();
      return kBadInput;
    }
    if (arguments_.rules.run) arguments_.program = ShellWord(words[0]);
    if (!arguments_.library.empty()) {
      Result<Rules> loaded = LoadRules(arguments_.library);
      if (!loaded) return FailWith(loaded.error());
      arguments_.rules = *std::move(loaded);
    }
    return chosen_(arguments_);
  }

 private:
  using Handler = ExitStatus (*)(const Arguments&);

  CLI::App& Add(const std::string& name, const std::string& summary, Handler handler,
                const std::string& examples) {
    CLI::App& command = *app_.add_subcommand(name, summary);
    command.footer("Examples:\n" + examples);
    command.callback([this, handler] { chosen_ = handler; });
    return command;
  }

  void AddPaths(CLI::App& command, const std::string& name, const std::string& help, int least,
                int most) {
    AddPathOption(command, name, arguments_.paths, help)
        ->required()
        ->expected(least, most)
        ->type_name("");
  }

  void AddSettings(CLI::App& command) {
    command
        .add_option("--set", arguments_.settings, "Change any field of the scene; may be repeated")
        ->type_name("PATH=VALUE")
        ->allow_extra_args(false);
  }

  void AddMapping(CLI::App& command) {
    AddPathOption(command, "--map", arguments_.mapping, "Describes a CSV with columns of its own")
        ->type_name("MAPPING");
  }

  void AddSceneOptions(CLI::App& command) {
    command.add_option("--spawn", arguments_.spawn, "Put the feet here, under the first head pose")
        ->type_name("X,Y,Z");
    AddSettings(command);
    command.add_option("--rate", arguments_.rate, "Ticks in a second (the scene's, or 90)")
        ->type_name("HZ");
  }

  void AddPlayOptions(CLI::App& command) {
    AddSceneOptions(command);
    AddMapping(command);
    AddRules(command);
  }

  void AddRules(CLI::App& command) {
    AddPathOption(command, "--rules", arguments_.library, "Run the game's rules from this library")
        ->type_name("LIBRARY")
        ->check(NamesFile);
  }

  void AddRulesCheck(CLI::App& command) {
    command.add_flag("--check-rules", arguments_.check_rules,
                     "Fail if the rules depend on anything outside the world");
  }

  void AddReport(CLI::App& command) {
    AddPathOption(command, "--report", arguments_.report, "Write a page that shows it in 3D")
        ->type_name("F.html");
  }

  void AddJobs(CLI::App& command) {
    command.add_option("-j,--jobs", arguments_.jobs, "Threads to use (one for each core)")
        ->type_name("N")
        ->check(CLI::Range(1, 1024).description(""));
  }

  void AddTolerance(CLI::App& command) {
    command
        .add_option("--tolerance", arguments_.tolerance,
                    "Compare where pawns, items and drones are, not hashes")
        ->type_name("METRES");
  }

  void AddRun() {
    CLI::App& run =
        Add("run", "Replay an input in a scene, or a case", RunCommand,
            "  playspace run level.obj session.csv --spawn 39,10,1\n"
            "  playspace run replays/stairs --set pawn.step_height=0.1 --trace stairs.csv");
    AddPaths(run, "what", "SCENE INPUT, or CASE, or a .psrec that carries its scene", 1, 2);
    AddPlayOptions(run);
    AddRulesCheck(run);
    AddPathOption(run, "--trace", arguments_.trace, "Write a row for each tick and player")
        ->type_name("F.csv");
    AddPathOption(run, "--item-trace", arguments_.item_trace,
                  "Write a row for each tick, item and drone")
        ->type_name("F.csv");
    AddPathOption(run, "--events", arguments_.events, "Write a JSON object for each event")
        ->type_name("F.jsonl");
    run.add_flag("--json", arguments_.json, "Print the summary as JSON");
    AddReport(run);
  }

  void AddRecord() {
    const Handler handler = [](const Arguments& arguments) {
      if (arguments.game.empty()) return RecordCommand(arguments);
      if (arguments.scene.empty() && !arguments.seconds) return RecordGameCommand(arguments);
      return FailWith({"--scene and --seconds are for recording without a game"});
    };
    CLI::App& record =
        Add("record", "Record an OpenXR game, or a headset alone until Ctrl-C", handler,
            "  playspace record -o session.psrec -- ./my-game ARGS...\n"
            "  playspace record -o session.psrec\n"
            "  playspace record -o session.psrec --scene level.obj --seconds 30");
    AddPathOption(record, "-o,--output", arguments_.output, "The file to write")
        ->required()
        ->type_name("OUT.psrec");
    CLI::Option* scene =
        AddPathOption(record, "--scene", arguments_.scene, "Play in it meanwhile, with haptics")
            ->type_name("SCENE");
    record.add_option("--seconds", arguments_.seconds, "Stop after this long")->type_name("N");
    AddSceneOptions(record);
    for (const char* name : {"--spawn", "--set", "--rate"}) record.get_option(name)->needs(scene);
  }

  void AddPlay() {
    CLI::App& play = Add("play", "Play a recording into an OpenXR game, and give its exit status",
                         PlayCommand, "  playspace play session.psrec -- ./my-game ARGS...");
    AddPaths(play, "file", "A recording in any format", 1, 1);
    AddMapping(play);
    play.add_option("--grace", arguments_.grace,
                    "Kill a game that is still there this long after the end (30)")
        ->type_name("SECONDS");
  }

  void AddConversions() {
    CLI::App& import = Add("import", "Convert a recording to .psrec", ImportCommand,
                           "  playspace import song.bsor -o song.psrec\n"
                           "  playspace import unity.csv --map unity.txtpb -o session.psrec");
    AddPathOption(import, "-o,--output", arguments_.output, "The file to write")
        ->required()
        ->type_name("OUT.psrec");
    CLI::App& to_csv = Add("export", "Convert a recording to the pose CSV", ExportCommand,
                           "  playspace export session.psrec -o session.csv");
    AddPathOption(to_csv, "-o,--output", arguments_.output, "The file to write")
        ->required()
        ->type_name("OUT.csv");
    CLI::App& info =
        Add("info", "Describe a recording", InfoCommand, "  playspace info session.psrec --json");
    info.add_flag("--json", arguments_.json, "Print it as JSON");
    for (CLI::App* command : {&import, &to_csv, &info}) {
      AddPaths(*command, "file", "A recording in any format", 1, 1);
      AddMapping(*command);
    }
  }

  void AddCases() {
    CLI::App& make = Add("new", "Make a case, with its first baseline", NewCommand,
                         "  playspace new cases/doorway level.obj session.csv --spawn 0,0,0");
    AddPaths(make, "what", "DIR SCENE INPUT, or DIR and a .psrec that carries its scene", 2, 3);
    AddPlayOptions(make);
    AddRulesCheck(make);

    CLI::App& cut = Add("cut", "Make a case of a stretch of a recording or of a case", CutCommand,
                        "  playspace cut cases/ledge level.obj session.psrec --from 612 --to 620\n"
                        "  playspace cut cases/ledge cases/whole-session --from 612");
    AddPaths(cut, "what",
             "DIR SCENE INPUT, or DIR CASE, or DIR and a .psrec that carries its scene", 2, 3);
    cut.add_option("--from", arguments_.range.from, "Where it starts (the start)")
        ->type_name("SECONDS");
    cut.add_option("--to", arguments_.range.to, "Where it ends (the end)")->type_name("SECONDS");
    AddPlayOptions(cut);
    for (CLI::App* command : {&make, &cut})
      command->add_flag("--compact", arguments_.compact, "Keep a small baseline, for a long input");
  }

  void AddExplore() {
    CLI::App& explore =
        Add("explore", "Search a level for holes, traps and broken invariants", ExploreCommand,
            "  playspace explore level.obj --out findings --report map.html\n"
            "  playspace explore level.txtpb --ticks 5000000 --motion session.psrec");
    AddPaths(explore, "scene", "A scene or a bare mesh", 1, 1);
    ExploreOptions& options = arguments_.explore;
    AddPathOption(explore, "--motion", arguments_.motion, "Recordings to take real motion from")
        ->type_name("INPUT");
    AddPathOption(explore, "-o,--out", arguments_.output, "Write a case for each finding")
        ->type_name("DIR");
    explore.add_option("--seed", options.seed, "Another seed gives other input (1)")
        ->type_name("N");
    explore.add_option("--ticks", options.ticks, "How long to search (200000)")->type_name("N");
    explore
        .add_option("--trap-area", options.trap_area,
                    "The largest place that counts as a trap (64)")
        ->type_name("M2");
    AddJobs(explore);
    AddSceneOptions(explore);
    AddRules(explore);
    AddReport(explore);
  }

  void AddBench() {
    CLI::App& bench = Add("bench", "Time the ticks of a replay", BenchCommand,
                          "  playspace bench level.obj session.csv --trace-events ticks.json\n"
                          "  playspace bench cases/doorway --json > before.json\n"
                          "  playspace bench cases/doorway --against before.json");
    AddPaths(bench, "what", "SCENE INPUT, or CASE, or a .psrec that carries its scene", 1, 2);
    AddPlayOptions(bench);
    bench.add_option("--passes", arguments_.bench.passes, "Timed plays (3, or two seconds' worth)")
        ->type_name("N");
    bench.add_flag("--json", arguments_.json, "Print the figures as JSON");
    AddPathOption(bench, "--trace-events", arguments_.trace,
                  "Write every tick's systems, for Perfetto")
        ->type_name("F.json");
    // An empty name, as from a variable that is not set, must not pass for no comparison.
    CLI::Option* against = AddPathOption(bench, "--against", arguments_.against,
                                         "Exit with 1 if it is slower than that")
                               ->type_name("OLD.json")
                               ->check(NamesFile);
    bench
        .add_option("--threshold", arguments_.bench.threshold_percent,
                    "The slow-down that is let pass (10)")
        ->type_name("PERCENT")
        ->needs(against);
  }

  void AddNarrative() {
    CLI::App& narrative = Add("narrative", "Work on a writer's spreadsheet", NarrativeCommand,
                              "  playspace narrative check lines.csv --audio voice\n"
                              "  playspace narrative check lines.csv --scene level.txtpb");
    CLI::App& check = *narrative.require_subcommand(1)->add_subcommand(
        "check", "Find its mistakes, and time its sequences");
    AddPaths(check, "file", "CSV, or the same as JSON", 1, 1);
    AddPathOption(check, "--scene", arguments_.scene, "The scene that has its events and its audio")
        ->type_name("SCENE");
    AddPathOption(check, "--audio", arguments_.audio,
                  "A folder of WAV files, or a CSV of durations")
        ->type_name("PATH");
  }

  void AddChecks() {
    CLI::App& verify =
        Add("verify", "Check cases against their baselines and expectations", VerifyCommand,
            "  playspace verify cases\n"
            "  playspace verify cases --set pawn.walk_speed=2.1 --tolerance 0.5\n"
            "  playspace verify cases --scene export/scene.txtpb\n"
            "  playspace verify cases/long-session --scene level.txtpb --anchor 10\n"
            "  playspace verify cases/doorway --bless");
    AddPaths(verify, "cases", "Cases, or folders of them", 1, -1);
    AddSettings(verify);
    AddRules(verify);
    AddRulesCheck(verify);
    // An empty name, as from a variable that is not set, must not pass for the cases' own scenes.
    AddPathOption(verify, "--scene", arguments_.scene,
                  "Play in this, in place of the cases' own copies")
        ->type_name("SCENE")
        ->check(NamesFile);
    verify.add_flag("--bless", arguments_.bless,
                    "Rewrite the baselines of cases that meet their expectations");
    verify
        .add_option("--anchor", arguments_.anchor,
                    "Restart from the baseline this often, and list the stretches that differ")
        ->type_name("SECONDS");
    AddTolerance(verify);
    AddReport(verify);
    AddPathOption(verify, "--junit", arguments_.junit,
                  "Write the results for a CI server, or for merge")
        ->type_name("F.xml");
    verify.add_option("--shard", arguments_.shard, "Run only the Ith of N parts, counted from 1")
        ->type_name("I/N");
    AddJobs(verify);

    CLI::App& merge = Add("merge", "Join the JUnit files of all the shards", MergeCommand,
                          "  playspace verify cases --shard 1/2 --junit shard-1.xml\n"
                          "  playspace verify cases --shard 2/2 --junit shard-2.xml\n"
                          "  playspace merge shard-*.xml --junit all.xml");
    AddPaths(merge, "files", "One for each shard", 1, -1);
    AddPathOption(merge, "-o,--junit", arguments_.junit, "Write them as one")->type_name("F.xml");

    CLI::App& diff =
        Add("diff", "Find where two baselines, or two traces, part", DiffCommand,
            "  playspace diff before.csv after.csv\n"
            "  playspace diff old/baseline.psbase new/baseline.psbase --tolerance 0.001");
    AddPaths(diff, "files", "A B", 2, 2);
    AddTolerance(diff);
    AddReport(diff);
    AddPathOption(diff, "--scene", arguments_.scene, "The level to draw in the report")
        ->type_name("SCENE");
  }

  CLI::App app_{"Replays recorded VR sessions through a deterministic pawn, as tests.",
                "playspace"};
  Arguments arguments_;
  Handler chosen_ = nullptr;
};

}  // namespace
}  // namespace playspace::cli

int playspace::RunCommandLine(int count, char** words, Rules rules) {
  try {
    const int status = cli::CommandLine(std::move(rules)).Main(count, words);
    if (std::cout.flush()) return status;
    std::cerr << "playspace: cannot write to the standard output\n";
    return cli::kBadInput;
  } catch (const std::exception& error) {
    std::cerr << "playspace: " << Printable(error.what()) << '\n';
    return cli::kBadInput;
  }
}
