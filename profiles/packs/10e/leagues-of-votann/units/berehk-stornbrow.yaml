# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Berehk Stornbröw:
    faction: Leagues of Votann
    points: 95
    keywords: [berehk stornbröw, character, cthonian, epic hero, infantry, leagues of votann]
    toughness: 6
    save: 5+
    wounds: 5
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Kromlôk’s Revenge, Warforge Gauntlets]
    rules:
      Feel No Pain 4+: [feel no pain 4+]
      Break the Foe:
        unit: ['sustained hits 1: melee']
    can_lead: [Cthonian Beserks]
weapons:
  Kromlôk’s Revenge:
    modes:
      graviton strikes: {range: melee, A: 4, WS: 2+, S: 10, AP: -2, D: 4, abilities: [anti-monster 3+, anti-vehicle 3+]}
      plasma sweeps: {range: melee, A: 8, WS: 2+, S: 7, AP: -2, D: 2}
  Warforge Gauntlets: {range: melee, A: 2, WS: 2+, S: 6, AP: -2, D: 1, abilities: [extra attacks]}
pack:
  faction_keywords: [Leagues of Votann]
  digests: {Break the Foe: 02a03fbbaa, Relentless Avalanche: 737a6ebb9a, (models): e64212ed76, (options): 1f27fa107b, (attachments): ee17ad75d8}
