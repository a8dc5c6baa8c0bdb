# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Knight Destrier:
    faction: Imperial Knights
    points: 265
    keywords: [bellatus, character, imperial knights, imperium, knight destrier, titanic, towering, vehicle, walker]
    toughness: 10
    save: 3+
    wounds: 18
    leadership: 6+
    abilities: ['invulnerable 5+: ranged']
    weapons: [Chastiser gatling cannon, Frag bombard, Questoris heavy stubber, Titanic feet]
    rules:
      Deadly Demise D6: [deadly demise D6]
      Thundercharge: ['+2 attacks: melee and carries thundershock spear and carries bellatus reaper chainsword']
      Saturation Fire: ['ignores cover: ranged and if the target is on an objective']
      Damaged: [damaged 6]
    options:
    - replace: [Chastiser gatling cannon]
      with:
      - [Bellatus reaper chainsword]
      - [Thundershock spear]
    - replace: [Frag bombard]
      with:
      - [Thundershock spear]
      - [Bellatus reaper chainsword]
    - replace: [Chastiser gatling cannon, Frag bombard]
      with:
      - [Bellatus reaper chainsword, Thundershock spear]
weapons:
  Bellatus reaper chainsword:
    modes:
      sweep: {range: melee, A: 10, WS: 3+, S: 8, AP: -2, D: 2}
      strike: {range: melee, A: 5, WS: 3+, S: 12, AP: -3, D: D3+3}
  Chastiser gatling cannon: {range: 24, A: 12, BS: 3+, S: 6, AP: -1, D: 2, abilities: [assault]}
  Frag bombard: {range: 24, A: D6+3, BS: 3+, S: 7, AP: -1, D: 2, abilities: [rapid fire D6+3, blast, assault]}
  Questoris heavy stubber: {range: 36, A: 6, BS: 3+, S: 4, AP: -1, D: 1, abilities: [rapid fire 3, assault]}
  Thundershock spear:
    modes:
      sweep: {range: melee, A: 8, WS: 3+, S: 6, AP: -3, D: 2, abilities: [lance]}
      strike: {range: melee, A: 4, WS: 3+, S: 12, AP: -3, D: D3+3, abilities: [lance]}
  Titanic feet: {range: melee, A: 4, WS: 4+, S: 8, AP: -1, D: 2}
pack:
  faction_keywords: [Imperial Knights]
  surcharges: {from_copy: 3, later: 15}
  digests: {Ram Jets: 325021693b, Thundercharge: 473d9b946b, Saturation Fire: 371ba7dfb9, Damaged: faebd46cee, (models): 264c04f36c, (options): 3e45ed4d5c}
