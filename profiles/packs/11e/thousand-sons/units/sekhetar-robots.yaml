# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Sekhetar Robots:
    faction: Thousand Sons
    points: 85
    keywords: [chaos, sekhetar robots, thousand sons, tzeentch, vehicle, walker]
    toughness: 6
    save: 3+
    wounds: 4
    leadership: 7+
    models:
    - name: Sekhetar Robot
      count: 2
      abilities: [invulnerable 5+]
      weapons: [Heavy warpflamer, Hellfyre missile rack, Pyreflux meltagun, Close combat weapon]
    rules:
      Stealth:
        bearer: [stealth]
    sizes:
    - {models: [2], points: 85}
    - {models: [4], points: 175}
    options:
    - replace: [Pyreflux meltagun]
      with:
      - [Warpflame projector, Power claw]
weapons:
  Close combat weapon: {range: melee, A: 3, WS: 4+, S: 5, AP: 0, D: 1}
  Heavy warpflamer: {range: 12, A: D6, S: 5, AP: -2, D: 1, abilities: [ignores cover, torrent]}
  Hellfyre missile rack: {range: 36, A: 2, BS: 4+, S: 10, AP: -2, D: 3}
  Power claw: {range: melee, A: 3, WS: 4+, S: 10, AP: -2, D: 2}
  Pyreflux meltagun: {range: 12, A: 1, BS: 4+, S: 10, AP: -4, D: D6, abilities: [melta 2]}
  Warpflame projector: {range: 12, A: D3, S: 3, AP: -1, D: 1, abilities: [ignores cover, torrent]}
pack:
  faction_keywords: [Thousand Sons]
  without: [Cabal of Sorcerers]
  surcharges: {from_copy: 3, later: 15}
  digests: {Prophetic Sentinels: 0371c6a2b2, (models): 2d55284c41, (options): d6e5ecc3aa}
