import { describe, expect, it } from "vitest";
import { duel, fighter, lineUp } from "./table.ts";

const focus = { name: "focus", kind: "quick", effect: { name: "focused", turns: 1, hit: 5 } };
const guard = { name: "guard", kind: "quick", effect: { name: "guarded", turns: 1 } };
const tonic = { name: "tonic", heals: "1d4", uses: 2 };
const knives = {
  weapons: [
    { name: "sabre", hit: 10, damage: 3 },
    { name: "dagger", hit: 12, damage: 1 },
  ],
};

describe("preparation", () => {
  it("allows one serum and one quick ability", () => {
    const table = duel({ hp: 5, maxHp: 10, serums: [tonic], abilities: [focus, guard] })
      .say("tonic", [3])
      .say("focus");
    expect(table.refused("tonic")).toMatchObject({ code: "one-serum", rule: "preparation" });
    expect(table.refused("guard")).toMatchObject({ code: "one-quick", rule: "preparation" });
    table.say("attack", [5]);
    expect([table.of("Ann").hp, table.of("Bob").hp]).toEqual([8, 7]);
  });

  it("never heals above the most", () => {
    expect(
      duel({ hp: 9, maxHp: 10, serums: [tonic] })
        .say("serum", [4])
        .of("Ann").hp,
    ).toBe(10);
  });
});

describe("the main action", () => {
  it("is compulsory, and there is one", () => {
    const table = duel({ abilities: [guard] });
    expect(table.refused("end")).toMatchObject({ code: "must-act", rule: "action" });
    table.say("do kicks the door");
    expect(table.refused("attack Bob")).toMatchObject({ code: "one-action", rule: "action" });
    expect(table.story()).toContain("Ann: kicks the door");
  });

  it.each(["main", "extra", "racial"])("can be a %s ability", (kind) => {
    const table = duel({ abilities: [{ name: "bolt", kind, check: 8, damage: "1d6" }] }).say("bolt", [8, 4]);
    expect([table.of("Bob").hp, table.turn]).toEqual([6, "Bob"]);
  });

  it("is with both weapons, or the one named", () => {
    expect(duel(knives).say("attack", [10, 12]).of("Bob").hp).toBe(6);
    expect(duel(knives).say("attack with dagger", [12]).of("Bob").hp).toBe(9);
  });

  it("can send two weapons at two targets", () => {
    const table = lineUp(fighter("a", "x", knives), "b", "c").say("attack c b", [10, 12]);
    expect([table.of("b").hp, table.of("c").hp]).toEqual([9, 7]);
  });

  it("is refused out of turn", () => {
    expect(duel().refused("Bob attack Ann")).toMatchObject({ code: "not-now", name: "Ann", rule: "round" });
  });

  it("takes a modifier, and no face succeeds by itself", () => {
    expect(duel().say("attack +2", [8]).of("Bob").hp).toBe(7);
    expect(duel().say("attack -11", [20]).of("Bob").hp).toBe(10);
  });
});

describe("after the action", () => {
  it("takes a quick ability, but not the one of the preparation, and no serum", () => {
    const table = duel({ serums: [tonic], abilities: [focus, guard] })
      .say("focus")
      .say("attack", [1]);
    expect(table.awaits).toBe("after Ann");
    expect(table.refused("focus")).toMatchObject({ code: "one-after", rule: "after-action" });
    expect(table.refused("tonic").code).toBe("one-serum");
    table.say("guard");
    // The first was ticked away, and the second came after the tick.
    expect([table.effectsOf("Ann"), table.turn]).toEqual([["guarded 1"], "Bob"]);
  });

  it("is not waited for when nothing could be used, or the player has said so", () => {
    expect(
      duel({ abilities: [focus] })
        .say("focus")
        .say("attack", [1]).turn,
    ).toBe("Bob");
    expect(duel({ abilities: [focus] }).say("attack end", [1]).turn).toBe("Bob");
  });
});

describe("abilities and effects", () => {
  it("count a cooldown in the user's own ticks, and a failed check spends it", () => {
    const table = duel({ abilities: [{ name: "bolt", check: 10, cooldown: 2, damage: 1 }] })
      .say("bolt", [9])
      .say("skip");
    expect(table.refused("bolt")).toMatchObject({ code: "not-ready", cooldown: 1 });
    expect(table.say("skip").say("skip").say("bolt", [10]).of("Bob").hp).toBe(9);
  });

  it("run out of uses", () => {
    const table = duel({ abilities: [{ name: "bolt", uses: 1, damage: 1 }] })
      .say("bolt")
      .say("skip");
    expect(table.refused("bolt")).toMatchObject({ code: "not-ready", cooldown: 0 });
  });

  it("reach every enemy, each with its own defence", () => {
    const storm = { name: "storm", target: "enemies", damage: 2 };
    const table = lineUp(
      fighter("a", "x", { abilities: [storm] }),
      fighter("b", "y", { block: 10 }),
      "c",
      fighter("d", "x"),
    );
    table.say("storm").say("block", [10]);
    expect(["a", "b", "c", "d"].map((id) => table.of(id).hp)).toEqual([10, 10, 8, 10]);
  });

  it("are not defended against where the sheet says so", () => {
    const table = duel({ abilities: [{ name: "spark", damage: 2, defended: false }] }, { block: 2 }).say("spark");
    expect(table.of("Bob").hp).toBe(8);
  });

  it("hurt and heal on each of the bearer's ticks", () => {
    const table = duel().say("effect Bob poison 2 hurts=1d4").say("effect Bob mending heals=1").say("skip");
    expect(table.of("Bob").hp).toBe(10);
    table.say("skip", [4]).say("skip").say("skip", [3]).say("skip").say("skip");
    expect([table.of("Bob").hp, table.effectsOf("Bob")]).toEqual([6, ["mending undefined"]]);
  });

  it("are refreshed, never doubled", () => {
    const table = duel().say("effect Ann rage 2 damage=+2").say("skip").say("skip").say("effect Ann RAGE 3");
    expect(table.effectsOf("Ann")).toEqual(["RAGE 3"]);
    expect(table.say("attack", [10]).of("Bob").hp).toBe(5);
  });

  it("can take the main action, and the turn still ticks", () => {
    const table = duel().say("effect Bob stunned 1 skips").say("skip");
    expect([table.turn, table.effectsOf("Bob")]).toEqual(["Ann", []]);
  });

  it("are removed by an ability", () => {
    const table = duel({ abilities: [{ name: "cure", removes: ["poison"] }], effects: [{ name: "Poison", hurts: 5 }] });
    expect(table.say("cure").of("Ann")).toMatchObject({ hp: 10, effects: [] });
  });

  it("never make damage negative", () => {
    expect(duel().say("effect Ann weak damage=-9").say("attack", [10]).of("Bob").hp).toBe(10);
  });
});

describe("the end", () => {
  const endOf = (table) => table.view().ending;

  it("comes when a side is defeated", () => {
    const table = duel({}, { hp: 3 }).say("attack", [10]);
    expect(endOf(table)).toEqual({ how: "defeat", winner: "party" });
    expect(table.refused("attack Bob")).toMatchObject({ code: "not-now", awaits: "over" });
  });

  it("comes when both are", () => {
    const bomb = { name: "bomb", target: "everyone", damage: 10 };
    expect(endOf(duel({ abilities: [bomb] }).say("bomb"))).toEqual({ how: "mutual-defeat", winner: null });
  });

  it("comes when a side has left, which takes the action and an 11", () => {
    expect(endOf(duel().say("flee", [10]).say("flee", [11]))).toEqual({ how: "retreat", winner: "party" });
    expect(endOf(duel({}, {}, { houseRules: { fleeOn: 5 } }).say("flee", [5])).winner).toBe("enemies");
  });

  it("comes with a surrender, even under a blow", () => {
    const table = duel({}, { dodge: 10 }).say("attack", [10]).say("surrender");
    expect(endOf(table)).toEqual({ how: "surrender", winner: "party" });
  });

  it("comes with peace, which needs every side's word", () => {
    const table = lineUp("a", "b", "c").say("peace a").say("peace b");
    expect(endOf(table)).toBeNull();
    expect(endOf(table.say("peace c"))).toEqual({ how: "peace", winner: null });
  });

  it("does not come with an offer that a blow has taken back", () => {
    expect(endOf(duel().say("peace").say("attack", [1]).say("peace enemies"))).toBeNull();
  });

  it("does not come when one of a side gives up, and is told by how the last one went", () => {
    const table = lineUp("a", "b1", fighter("b2", "b", { hp: 3 })).say("b1 surrenders");
    expect(endOf(table)).toBeNull();
    expect(endOf(table.say("attack", [10]))).toEqual({ how: "defeat", winner: "a" });
  });

  it("waits while two sides of three remain", () => {
    const table = lineUp("a", "b", "c").say("surrender b");
    expect([endOf(table), table.say("skip").turn]).toEqual([null, "c"]);
    expect(endOf(table.say("flee", [20])).winner).toBe("a");
  });
});
