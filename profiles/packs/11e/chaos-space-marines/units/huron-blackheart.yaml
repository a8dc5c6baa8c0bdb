# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Huron Blackheart:
    faction: Chaos Space Marines
    points: 135
    keywords: [chaos, chaos undivided, character, epic hero, heretic astartes, huron blackheart, infantry]
    toughness: 6
    save: 3+
    wounds: 5
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Tyrant’s Claw and exalted power weapon, Tyrant’s Claw heavy flamer]
    rules:
      Feel No Pain 5+: [feel no pain 5+]
    can_lead: [Chaos Terminator Squad, Chosen, Legionaries, Red Corsairs Raiders, Nemesis Claw]
weapons:
  Tyrant’s Claw and exalted power weapon: {range: melee, A: 6, WS: 2+, S: 8, AP: -3, D: 3}
  Tyrant’s Claw heavy flamer: {range: 12, A: D6+2, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent, pistol]}
pack:
  faction_keywords: [Heretic Astartes]
  wargear:
    Tyrant's Claw: {}
  digests: {Lord of Badab: 539ab13903, Hamadrya’s Knowledge: 329355623e, (models): 5696b979a4, (options): a901c93415}
