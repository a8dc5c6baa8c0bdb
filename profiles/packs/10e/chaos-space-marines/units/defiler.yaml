# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Defiler:
    faction: Chaos Space Marines
    points: 250
    keywords: [chaos, daemon, defiler, heretic astartes, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 18
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Hades battle cannon, 2x Excruciator cannon, Heavy missile launcher, Heavy baleflamer, Shearing claws]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Daemonforge:
        bearer: ['reroll wounds of 1: if it made a dark pact']
      Daemonforge (Overcharged):
        bearer: ['reroll wounds: if it overcharges', 'suffers 3 mortal wounds on a failed test: if it overcharges']
      Damaged:
        bearer: [damaged 6]
    options:
    - replace: [Heavy missile launcher]
      with:
      - [Hades lascannon]
      - [Heavy reaper autocannon]
      - [Electroscourge]
      limits:
      - {of: [Electroscourge], up_to: 1}
    - replace: [Heavy baleflamer]
      with:
      - [Hades lascannon]
      - [Heavy reaper autocannon]
      - [Electroscourge]
      limits:
      - {of: [Electroscourge], up_to: 1}
    - replace: [Excruciator cannon, Excruciator cannon]
      with:
      - [2x Magma cutters]
    - replace: [Hades battle cannon]
      with:
      - [Ectoplasma destructor]
weapons:
  Ectoplasma destructor: {range: 36, A: D6, BS: 3+, S: 12, AP: -3, D: 3, abilities: [blast]}
  Electroscourge: {range: melee, A: 5, WS: 3+, S: 12, AP: -2, D: 2, abilities: [sustained hits 2, extra attacks]}
  Excruciator cannon: {range: 36, A: 6, BS: 3+, S: 6, AP: -1, D: 2}
  Hades battle cannon: {range: 48, A: D6+3, BS: 3+, S: 10, AP: -1, D: 3, abilities: [blast]}
  Hades lascannon: {range: 48, A: 2, BS: 3+, S: 12, AP: -3, D: D6+1}
  Heavy baleflamer: {range: 12, A: D6+3, S: 7, AP: -2, D: 2, abilities: [ignores cover, torrent]}
  Heavy missile launcher:
    modes:
      frag: {range: 48, A: 2D6, BS: 3+, S: 5, AP: -1, D: 1, abilities: [blast]}
      krak: {range: 48, A: 2, BS: 3+, S: 10, AP: -2, D: D6+1}
  Heavy reaper autocannon: {range: 48, A: 4, BS: 3+, S: 9, AP: -1, D: 3, abilities: [sustained hits 1, devastating wounds]}
  Magma cutters: {range: 12, A: 2, BS: 3+, S: 9, AP: -4, D: D6, abilities: [melta 2]}
  Shearing claws:
    modes:
      sweep: {range: melee, A: 10, WS: 3+, S: 6, AP: -2, D: 1}
      strike: {range: melee, A: 5, WS: 3+, S: 16, AP: -3, D: D6+1}
pack:
  faction_keywords: [Heretic Astartes]
  digests: {Scuttling Walker: 5ffe32539d, Daemonforge: 15c60bf85d, Damaged: cafdb94a26, (models): eac1157fed, (options): b0bc4bd171}
