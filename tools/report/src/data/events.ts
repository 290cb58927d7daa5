// A run's events, with those that only its ghost has.

import type { Run, RunEvent } from "../format";

export interface ListedEvent {
  tick: number;
  type: string;
  subject: string;
  value: string;
  ghost: boolean;
}

export function listEvents({ events = [], ghostEvents = [] }: Run): ListedEvent[] {
  const keyOf = ([tick, type, subject]: RunEvent): string => `${tick} ${type} ${subject}`;
  const own = new Set(ghostEvents.length > 0 ? events.map(keyOf) : []);
  const listed = (ghost: boolean) => {
    return ([tick, type, subject, value]: RunEvent): ListedEvent => {
      return { tick, type, subject, value, ghost };
    };
  };
  return events
    .map(listed(false))
    .concat(ghostEvents.filter((event) => !own.has(keyOf(event))).map(listed(true)))
    .sort((a, b) => a.tick - b.tick);
}

export function describe({ type, subject, value }: ListedEvent): string {
  return [type, subject, value].filter(Boolean).join(", ");
}
