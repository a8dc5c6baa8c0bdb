# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Winged Tyranid Prime:
    faction: Tyranids
    points: 65
    keywords: [character, fly, great devourer, infantry, synapse, tyranids, vanguard invader, winged tyranid prime]
    toughness: 5
    save: 4+
    wounds: 6
    leadership: 7+
    weapons: [Prime talons]
    rules:
      Alpha Warrior:
        leading: [sustained hits 1]
      Death Blow: [fight on death 4+]
    can_lead: [Gargoyles, Tyranid Warriors with Melee Bio-weapons, Tyranid Warriors with Ranged Bio-weapons]
weapons:
  Prime talons: {range: melee, A: 6, WS: 2+, S: 6, AP: -1, D: 2}
pack:
  faction_keywords: [Tyranids]
  digests: {Alpha Warrior: 83aba6a8b0, Death Blow: d5ea238f5c, (models): 496b623e6b, (options): a5f3ef24f1, (attachments): 40298a7f6f}
