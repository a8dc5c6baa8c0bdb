# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Defiler:
    faction: Thousand Sons
    points: 300
    keywords: [chaos, daemon, defiler, thousand sons, tzeentch, vehicle, walker]
    toughness: 11
    save: 3+
    wounds: 18
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Shearing claws, Hades battle cannon, 2x Excruciator cannon, Heavy missile launcher, Heavy baleflamer]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Damaged:
        bearer: [damaged 6]
    options:
    - replace: [Heavy missile launcher]
      with:
      - {weapons: [Hades lascannon], points: 15}
      - {weapons: [Heavy reaper autocannon], points: 15}
      - [Electroscourge]
      limits:
      - {of: [Electroscourge], up_to: 1}
    - replace: [Heavy baleflamer]
      with:
      - {weapons: [Hades lascannon], points: 15}
      - {weapons: [Heavy reaper autocannon], points: 15}
      - [Electroscourge]
      limits:
      - {of: [Electroscourge], up_to: 1}
    - replace: [Excruciator cannon, Excruciator cannon]
      with:
      - [2x Pyraflux magma cutters]
    - replace: [Hades battle cannon]
      with:
      - [Ectoplasma destructor]
weapons:
  Ectoplasma destructor: {range: 36, A: D6, BS: 3+, S: 12, AP: -3, D: 3, abilities: [blast]}
  Electroscourge: {range: melee, A: 5, WS: 3+, S: 12, AP: -2, D: 2, abilities: [sustained hits 2, extra attacks]}
  Excruciator cannon: {range: 36, A: 6, BS: 3+, S: 6, AP: -2, D: 2}
  Hades battle cannon: {range: 48, A: D6+3, BS: 3+, S: 10, AP: -1, D: 3, abilities: [blast]}
  Hades lascannon: {range: 48, A: 2, BS: 3+, S: 12, AP: -3, D: D6+1}
  Heavy baleflamer: {range: 12, A: D6+3, S: 7, AP: -2, D: 2, abilities: [ignores cover, torrent]}
  Heavy missile launcher:
    modes:
      frag: {range: 48, A: 2D6, BS: 3+, S: 5, AP: -1, D: 1, abilities: [blast]}
      krak: {range: 48, A: 2, BS: 3+, S: 10, AP: -2, D: D6+1}
  Heavy reaper autocannon: {range: 48, A: 4, BS: 3+, S: 9, AP: -2, D: 3, abilities: [sustained hits 1, devastating wounds]}
  Pyraflux magma cutters: {range: 12, A: 2, BS: 3+, S: 10, AP: -4, D: D6, abilities: [melta 2]}
  Shearing claws:
    modes:
      sweep: {range: melee, A: 10, WS: 3+, S: 6, AP: -2, D: 1}
      strike: {range: melee, A: 5, WS: 3+, S: 16, AP: -3, D: D6+1}
pack:
  faction_keywords: [Thousand Sons]
  without: [Cabal of Sorcerers]
  surcharges: {from_copy: 2, later: 50}
  digests: {Scuttling Walker: 5ffe32539d, Destroyer of Futures: bc26a06840, Damaged: cafdb94a26, (models): eac1157fed, (options): 7d053cd289}
