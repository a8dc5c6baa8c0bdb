# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Old One Eye:
    faction: Tyranids
    points: 130
    keywords: [character, epic hero, great devourer, monster, old one eye, tyranids]
    toughness: 9
    save: 2+
    wounds: 9
    leadership: 8+
    weapons: [Old One Eye’s claws and talons]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
      Alpha Leader:
        leading: [reroll hits]
      Unstoppable Monster: [regain D3 wounds, heals in each turn]
    can_lead: [Carnifexes]
weapons:
  Old One Eye’s claws and talons:
    modes:
      sweep: {range: melee, A: 12, WS: 3+, S: 6, AP: -1, D: 1}
      strike: {range: melee, A: 6, WS: 3+, S: 14, AP: -3, D: D6+1}
pack:
  faction_keywords: [Tyranids]
  without: [Shadow in the Warp]
  digests: {Alpha Leader: 8f6d78831d, Unstoppable Monster: ebcb5e9b4c, (models): fc29055aca, (options): 7d19e6faba, (attachments): 89f4829218}
