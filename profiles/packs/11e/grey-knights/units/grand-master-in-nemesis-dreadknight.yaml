# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Grand Master in Nemesis Dreadknight:
    faction: Grey Knights
    points: 210
    keywords: [character, grand master in nemesis dreadknight, grey knights, imperium, psyker, vehicle, walker]
    toughness: 9
    save: 2+
    wounds: 13
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Dreadfists]
    rules:
      Deadly Demise D3: [deadly demise D3]
      Surge of Wrath: ['reroll hits: melee and monster/vehicle', 'reroll wounds: melee and monster/vehicle', 'reroll damage: melee and monster/vehicle']
      Damaged: [damaged 4]
    options:
    - with:
      - {weapons: [Heavy psycannon, Heavy incinerator], points: 15}
      - {weapons: [Heavy psycannon, Sublimator], points: 30}
      - {weapons: [Sublimator, Heavy incinerator], points: 15}
      - {weapons: [Gatling psilencer, Heavy psycannon], points: 15}
      - [Heavy incinerator, Gatling psilencer]
      - {weapons: [Sublimator], points: 15}
      - {weapons: [Heavy psycannon], points: 15}
      - [Gatling psilencer]
      - {weapons: [Sublimator, Gatling psilencer], points: 15}
      - [Heavy incinerator]
    - replace: [Dreadfists]
      with:
      - [Nemesis daemon greathammer]
      - [Nemesis mace]
      - [Nemesis greatsword]
      - [Nemesis flail]
    - with:
      - [Fragstorm grenade launcher]
weapons:
  Dreadfists: {range: melee, A: 6, WS: 2+, S: 6, AP: -1, D: 1}
  Fragstorm grenade launcher: {range: 18, A: D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast]}
  Gatling psilencer: {range: 24, A: 12, BS: 3+, S: 6, AP: 0, D: 1, abilities: [psychic, sustained hits 1]}
  Heavy incinerator: {range: 18, A: 2D6, S: 6, AP: -1, D: 1, abilities: [ignores cover, torrent]}
  Heavy psycannon: {range: 24, A: 6, BS: 3+, S: 10, AP: -2, D: 3, abilities: [ignores cover, psychic]}
  Nemesis daemon greathammer: {range: melee, A: 5, WS: 3+, S: 14, AP: -3, D: D6+1, abilities: [psychic]}
  Nemesis flail: {range: melee, A: 10, WS: 2+, S: 5, AP: -1, D: 2, abilities: [psychic]}
  Nemesis greatsword:
    modes:
      sweep: {range: melee, A: 10, WS: 2+, S: 5, AP: -1, D: 1, abilities: [psychic]}
      strike: {range: melee, A: 5, WS: 2+, S: 10, AP: -2, D: D6, abilities: [psychic]}
  Nemesis mace: {range: melee, A: 5, WS: 2+, S: 6, AP: -3, D: 3, abilities: [anti-character 2+, precision, psychic]}
  Sublimator: {range: 18, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 4, psychic, twin-linked]}
pack:
  faction_keywords: [Grey Knights]
  surcharges: {from_copy: 3, later: 15}
  digests: {Surge of Wrath: 44d9b4232a, Warrior Strategist: 9be421dc5a, Damaged: e89ea3e0d8, (models): 1c17638e1c, (options): b34ce65e12}
