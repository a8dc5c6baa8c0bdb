# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  The Yncarne:
    faction: Aeldari
    points: 260
    keywords: [aeldari, character, daemon, epic hero, fly, monster, psyker, the yncarne, ynnari]
    toughness: 10
    save: 2+
    wounds: 12
    leadership: 6+
    models:
    - name: Yncarne
      abilities: [invulnerable 4+]
      weapons: [Vilith-zhar, Swirling soul energy]
    rules:
      Deadly Demise D3: [deadly demise D3]
      Ethereal Form: [regain D3 wounds after destroying a unit]
weapons:
  Swirling soul energy: {range: 12, A: D6+3, S: 7, AP: -1, D: D3, abilities: [ignores cover, psychic, torrent]}
  Vilith-zhar:
    modes:
      sweep: {range: melee, A: 10, WS: 2+, S: 6, AP: -4, D: 1}
      strike: {range: melee, A: 5, WS: 2+, S: 12, AP: -4, D: D6+1}
pack:
  faction_keywords: [Ynnari]
  digests: {Inevitable Death: a4c38a85ee, Ethereal Form: 7139e6fac8, Avatar of The Whispering God: f1ce776644, (models): 3234fa9992, (options): 7e085d2899}
