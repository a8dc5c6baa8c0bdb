# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Nemesis Dreadknight:
    faction: Grey Knights
    points: 205
    keywords: [grey knights, imperium, nemesis dreadknight, psyker, vehicle, walker]
    toughness: 9
    save: 2+
    wounds: 13
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Dreadfists]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Indomitable Spirit:
        bearer: ['assault: ranged']
      Damaged:
        bearer: [damaged 4]
    options:
    - with:
      - [Gatling psilencer]
      - [Heavy incinerator]
      - {weapons: [Heavy psycannon], points: 15}
      - [Gatling psilencer, Heavy incinerator]
      - {weapons: [Gatling psilencer, Heavy psycannon], points: 15}
      - {weapons: [Heavy incinerator, Heavy psycannon], points: 15}
    - replace: [Dreadfists]
      with:
      - [Nemesis daemon greathammer]
      - [Nemesis greatsword]
weapons:
  Dreadfists: {range: melee, A: 6, WS: 2+, S: 6, AP: -1, D: 1}
  Gatling psilencer: {range: 24, A: 12, BS: 3+, S: 6, AP: 0, D: 1, abilities: [psychic, sustained hits 1]}
  Heavy incinerator: {range: 18, A: 2D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Heavy psycannon: {range: 24, A: 6, BS: 3+, S: 10, AP: -2, D: 3, abilities: [ignores cover, psychic]}
  Nemesis daemon greathammer: {range: melee, A: 5, WS: 3+, S: 14, AP: -3, D: D6+1, abilities: [psychic]}
  Nemesis greatsword:
    modes:
      sweep: {range: melee, A: 10, WS: 2+, S: 5, AP: -1, D: 1, abilities: [psychic]}
      strike: {range: melee, A: 5, WS: 2+, S: 10, AP: -2, D: D6, abilities: [psychic]}
pack:
  faction_keywords: [Grey Knights]
  surcharges: {from_copy: 3, later: 15}
  digests: {Indomitable Spirit: 08e0cae4e3, Damaged: e89ea3e0d8, (models): 476953f2bc, (options): a32f38b871}
