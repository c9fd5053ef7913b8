import { describe, expect, it } from "vitest";
import { thrown } from "../support/expect.ts";
import { one, scripted, shoot, silent, volley } from "./scripted.ts";

describe("dice and wounds", () => {
  it("attack-roll: hits on I or more, and saves on V or more", () => {
    const { defender } = scripted(shoot("chaff", silent("brutes")), "hit 4 5 6 1, save 5 4, fearless 3");
    expect(defender.models).toBe(5);
  });

  it("attack-roll: a natural 1 never saves", () => {
    const { defender } = scripted(
      shoot("chaff", silent("brutes", { vulnerability: 1 })),
      "hit 5 5 1 1, save 1 2, fearless 3",
    );
    expect(defender.models).toBe(5);
  });

  it("improbable: an I of 7 or more needs a 6 and then a 4+", () => {
    const { defender } = scripted(
      shoot({ unit: "chaff", inaccuracy: 10 }, silent("brutes")),
      "hit 6 6 5 1, hit-confirm 4 3, save 1, fearless 3",
    );
    expect(defender.models).toBe(5);
  });

  it("improbable: so does a V of 7 or more", () => {
    const { defender } = scripted(
      shoot("chaff", silent("brutes", { vulnerability: 7 })),
      "hit 5 5 5 1, save 6 6 5, save-confirm 4 3, fearless 3",
    );
    expect(defender.models).toBe(4);
  });

  it("one-reroll: failures are re-rolled once, at the modified number", () => {
    const shooters = { unit: "chaff", modifiers: { rerollHits: true } };
    const target = silent("brutes", { modifiers: { rerollSaves: true } });
    const { defender } = scripted(
      volley(shooters, target),
      "hit 4 3 1 1, hit-again 4 3 1, save 1 1, save-again 5 4, fearless 3",
    );
    expect(defender.models).toBe(5);
  });

  it("improbable-reroll: the whole attempt is made again", () => {
    const shooters = { unit: "chaff", models: 2, inaccuracy: 7, modifiers: { rerollHits: true } };
    const { defender } = scripted(
      shoot(shooters, silent("brutes")),
      "hit 6 1, hit-confirm 3, hit-again 6 6, hit-confirm 4 3, save 1, fearless 3",
    );
    expect(defender.models).toBe(5);
  });

  it("many-wounds: one save stops the whole hit", () => {
    const { defender } = scripted(
      shoot({ unit: "chaff", damage: 3 }, silent("brutes")),
      "hit 5 5 1 1, save 5 1, fearless 3",
    );
    expect(defender.models).toBe(3);
  });

  it("allocation: wounds finish the hurt model, and the excess passes on", () => {
    const { defender } = scripted(
      shoot(one("chaff", { damage: 2 }), silent("whelps", { wounded: 1 })),
      "hit 5, save 1, retreat 1",
    );
    expect(defender).toMatchObject({ models: 3, wounded: 1 });
  });

  it("winner: equal wounds give none, and nobody retreats", () => {
    const played = scripted(shoot("toff", "toff"), "hit 5, save 1, hit 5, save 1");
    expect(played).toMatchObject({ result: "no-winner", attacker: { fate: "holds" }, defender: { fate: "holds" } });
  });

  it("overkill: spare wounds count, and a unit that is wiped out can win", () => {
    const played = scripted(
      shoot(one("chaff", { damage: 2, rules: [] }), "whelps"),
      "hit 5, save 1, hit 5 1x3, save 1, retreat 1",
    );
    expect(played).toMatchObject({
      result: "attacker-wins",
      attacker: { fate: "destroyed", panic: 0 },
      defender: { fate: "retreats" },
    });
    expect(scripted(shoot({ unit: "toff", damage: 5 }, "toady"), "hit 5, save 1, hit 5, save 1").result).toBe(
      "attacker-wins",
    );
  });
});

describe("shooting", () => {
  it("ranged-weapon: close combat weapons neither shoot nor reply", () => {
    const swords = { unit: "brutes", weapon: "close-combat" };
    expect(thrown(() => scripted(shoot(swords, "toff"), "")).refusal).toMatchObject({
      code: "cannot-shoot",
      rule: "ranged-weapon",
    });
    expect(scripted(shoot("toff", swords), "hit 1").result).toBe("no-winner");
  });

  it("range: the exact distance is within it, and the refusal says by how much", () => {
    expect(scripted(shoot("toff", "toff", { distance: 6 }), "hit 1, hit 1").result).toBe("no-winner");
    expect(thrown(() => scripted(shoot("fodder", "toff", { distance: 19.2 }), "")).message).toBe(
      "The target is 19.2 inches away; the range is 18.",
    );
  });

  it("return-fire: the fallen fire too", () => {
    const played = scripted(shoot("brutes", "chaff"), "hit 6x4 1 1, hit-confirm 4x4, save 1x4, hit 5 1x3, save 1");
    expect(played).toMatchObject({ attacker: { models: 5 }, defender: { fate: "destroyed" } });
  });

  it("return-fire: none from beyond its own range", () => {
    const { events } = scripted(shoot(one("brutes"), "toff", { distance: 6.5 }), "hit 1");
    expect(events).toContainEqual(expect.objectContaining({ code: "holds-fire", why: "out-of-range" }));
  });

  it("engagement-result: the loser retreats, attacker or not", () => {
    const played = scripted(shoot("toff", "toady"), "hit 1, hit 5, save 1, retreat 2");
    expect(played).toMatchObject({ result: "defender-wins", attacker: { fate: "retreats" } });
  });

  it("panic-from-hits: one token however many hits, saved or not", () => {
    expect(scripted(shoot("chaff", silent("brutes")), "hit 6x4, save 6x4").defender.panic).toBe(1);
  });

  it("panic-from-hits: the token lengthens the retreat", () => {
    const { events } = scripted(shoot("toff", silent("whelps", { panic: 1 })), "hit 5, save 1, retreat 3");
    expect(events.find(({ code }) => code === "retreated").inches).toBe(7);
  });

  it("powder-smoke: black powder takes it, return fire included, and cannot fire with it", () => {
    const played = scripted(shoot(one("brutes"), one("fodder")), "hit 1, hit 1");
    expect([played.attacker.smoke, played.defender.smoke]).toEqual([true, true]);
    expect(thrown(() => scripted(shoot(silent("brutes"), "toff"), "")).refusal.rule).toBe("powder-smoke");
  });

  it("volley-fire: I − 1, but not for the reply", () => {
    const played = scripted(volley("toff", "toff"), "hit 4, save 6, hit 4");
    expect([played.attacker.panic, played.defender.panic]).toEqual([0, 1]);
  });

  it("blunder: a rolled 1 gives a token and takes the bonus", () => {
    const situation = volley(one("brutes"), silent("fodder"), { blunder: "roll" });
    expect(scripted(situation, "blunder 1, hit 4").attacker.panic).toBe(1);
    expect(scripted(situation, "blunder 2, hit 4, save 6").attacker.panic).toBe(0);
  });

  it("cover: I + 1, or what the house rule says", () => {
    const target = silent("brutes", { cover: true });
    expect(scripted(shoot("chaff", target), "hit 6 5 1 1, save 6").defender.panic).toBe(1);
    expect(scripted(shoot("toff", target, { houseRules: { cover: 0 } }), "hit 5, save 6").defender.panic).toBe(1);
  });

  it("skirmish: I + 2", () => {
    expect(scripted(volley("toff", silent("chaff")), "hit 5").defender.panic).toBe(0);
    expect(scripted(volley("toff", silent("chaff")), "hit 6, save 6").defender.panic).toBe(1);
  });
});

describe("weapons", () => {
  it("missile: no smoke, and the target's V is 2 lower", () => {
    const played = scripted(
      shoot({ unit: "chaff", weapon: "missile" }, silent("brutes")),
      "hit 5 5 1 1, save 3 2, fearless 3",
    );
    expect(played).toMatchObject({ attacker: { smoke: false }, defender: { models: 5 } });
  });

  it("pistols-and-sabres: no smoke", () => {
    expect(scripted(shoot("toady", silent("brutes")), "hit 1").attacker.smoke).toBe(false);
  });

  it("stump-gun: round shot is three dice of two wounds, with no save", () => {
    const played = scripted(shoot("stump-gun", "brutes", { distance: 60 }), "hit 6 6 5, fearless 3");
    expect(played).toMatchObject({ attacker: { smoke: true }, defender: { models: 2 } });
  });

  it("stump-gun: grape is 3D6 ordinary shots within 12 inches", () => {
    const gun = { unit: "stump-gun", shot: "grape" };
    const played = scripted(
      shoot(gun, silent("brutes"), { distance: 12 }),
      "grape 1 1 2, hit 6 6 2 2, save 5 4, fearless 3",
    );
    expect(played).toMatchObject({ attacker: { panic: 0 }, defender: { models: 5 } });
    expect(thrown(() => scripted(shoot(gun, "brutes", { distance: 12.5 }), "")).refusal.code).toBe("out-of-range");
  });

  it("unstable: each natural 1 is a token, and only a gun that had 3 before it fired explodes", () => {
    const gun = (panic) => shoot({ unit: "stump-gun", panic }, silent("brutes"));
    expect(scripted(gun(2), "hit 1 1 1").attacker).toMatchObject({ panic: 5, fate: "holds" });
    expect(scripted(gun(3), "hit 1 6 2, fearless 3")).toMatchObject({
      attacker: { fate: "destroyed" },
      defender: { models: 4 },
    });
  });

  it("unstable: a 1 that is re-rolled does not count", () => {
    const gun = { unit: "stump-gun", modifiers: { rerollHits: true } };
    expect(scripted(shoot(gun, silent("brutes")), "hit 1 1 2, hit-again 1 2 2").attacker.panic).toBe(1);
  });
});

describe("modifiers", () => {
  it("add to I and V, for one kind of fighting or both", () => {
    const shooters = {
      unit: "chaff",
      modifiers: { inaccuracy: -1, shooting: { inaccuracy: -1 }, melee: { inaccuracy: 3 } },
    };
    const target = silent("brutes", { modifiers: { vulnerability: 1, melee: { rerollSaves: true } } });
    expect(scripted(shoot(shooters, target), "hit 3 3 2 2, save 6 5, fearless 3").defender.models).toBe(5);
  });
});
