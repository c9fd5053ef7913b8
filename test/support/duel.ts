// A toy game: two duellists take turns, and a miss brings the duel back to where it was two turns before.
// With `feints`, each first picks a guard in secret, and the host can whisper to one of them or set their health.

import { Refused } from "../../src/text/refusal.ts";

const seats = ["a", "b"];
const other = (seat) => (seat === "a" ? "b" : "a");

export function duel({ a = {}, b = {}, feints = false } = {}) {
  const fighter = (given) => ({ health: 1, hitsOn: 4, heals: false, guard: null, ...given });
  return { next: feints ? "guards" : "a", a: fighter(a), b: fighter(b) };
}

function pickGuards(state, dice) {
  const decision = (owner) => ({
    id: `guard-${owner}`,
    rule: "guard",
    owner,
    options: [`${owner}-high`, `${owner}-low`],
    byDefault: { habit: "guard-high", option: `${owner}-high` },
    secret: true,
  });
  const [a, b] = dice.choose(...seats.map(decision));
  return { next: "a", a: { ...state.a, guard: a }, b: { ...state.b, guard: b } };
}

function lunge(state, dice) {
  const seat = state.next;
  const [me, foe] = [state[seat], state[other(seat)]];
  const roll = { rule: "lunge", owner: seat, dice: 1, sides: 6 };
  dice.tell?.({ code: "lunges", seat });
  if (!dice.passes({ ...roll, name: "hit", atLeast: me.hitsOn })) {
    const health = me.heals ? Math.min(3, me.health + 1) : me.health;
    return { ...state, next: other(seat), [seat]: { ...me, health } };
  }
  dice.tell?.({ code: "hits", seat });
  const damage = dice.total({ ...roll, name: "damage", sides: 2 }, (total) => Math.min(total, foe.health));
  const health = Math.max(0, foe.health - damage);
  return { ...state, next: health > 0 ? other(seat) : null, [other(seat)]: { ...foe, health } };
}

const nextStep = ({ next }) => (next === "guards" ? pickGuards : next ? lunge : undefined);

export const duelRules = {
  nextStep,
  act(state, action, author, tell) {
    if (!author.host) throw new Refused({ code: "host-only" }, () => "Only the host.");
    tell({ code: action.code, text: action.text });
    return action.code === "set" ? { ...state, [action.seat]: { ...state[action.seat], ...action.to } } : state;
  },
  view(state, viewer) {
    const seen = (seat) => (viewer.host || viewer.seats.includes(seat) ? state[seat] : { health: state[seat].health });
    return { next: state.next, a: seen("a"), b: seen("b") };
  },
  isState: (stored) => seats.every((seat) => Number.isInteger(stored?.[seat]?.health)),
};

export const duelQuestion = (start) => ({
  start,
  nextStep,
  measures: {
    winner: (state) => (state.next ? "never-ends" : state.a.health > 0 ? "a" : "b"),
    "a.health": (state) => state.a.health,
  },
});

export const duelSecrets = (state) =>
  seats.filter((seat) => state[seat].guard).map((seat) => [seat, state[seat].guard]);
