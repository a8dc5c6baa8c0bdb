# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Tyranid Prime with Lash Whip:
    faction: Tyranids
    points: 65
    keywords: [character, great devourer, infantry, synapse, tyranid prime with lash whip, tyranids]
    toughness: 5
    save: 3+
    wounds: 6
    leadership: 7+
    weapons: [Rending claw, Lash whip, Scything talons]
    rules:
      Alpha Warrior:
        unit: [sustained hits 1]
    can_lead: [Hormagaunts, Termagants, Tyranid Warriors with Melee Bio-weapons, Tyranid Warriors with Ranged Bio-weapons]
weapons:
  Lash whip: {range: melee, A: 8, WS: 2+, S: 4, AP: -2, D: 1, abilities: [extra attacks]}
  Rending claw: {range: melee, A: 4, WS: 2+, S: 8, AP: -2, D: 3}
  Scything talons: {range: melee, A: 6, WS: 2+, S: 6, AP: -2, D: 2}
pack:
  faction_keywords: [Tyranids]
  digests: {Alpha Warrior: 2f6b81f7c8, Aggressive Leader‑beast: 632e4fe7c1, (models): 3b326d1932, (options): faf4338a24, (attachments): 05d0da589d}
