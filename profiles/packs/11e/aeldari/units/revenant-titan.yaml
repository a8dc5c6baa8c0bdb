# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Revenant Titan:
    faction: Aeldari
    points: 1100
    keywords: [aeldari, asuryani, fly, monster, revenant titan, titanic, towering, walker, wraith construct, ynnari]
    toughness: 13
    save: 2+
    wounds: 30
    leadership: 6+
    abilities: ['invulnerable 4+: ranged']
    weapons: [Cloudburst missile launcher, Revenant feet, Revenant pulsar, Sonic lance]
    rules:
      Deadly Demise 2D6:
        bearer: [deadly demise 2D6]
      Damaged:
        bearer: [damaged 10]
    options:
    - replace: [Sonic lance]
      with:
      - [Revenant pulsar]
    - replace: [Revenant pulsar]
      with:
      - [Sonic lance]
weapons:
  Cloudburst missile launcher: {range: 36, A: 2D6, BS: 3+, S: 8, AP: -2, D: 2, abilities: [blast]}
  Revenant feet: {range: melee, A: 8, WS: 3+, S: 10, AP: -1, D: 3}
  Revenant pulsar: {range: 60, A: 6, BS: 3+, S: 14, AP: -3, D: 4, abilities: [assault]}
  Sonic lance: {range: 18, A: D6+6, S: 8, AP: -3, D: 2, abilities: [anti-monster 4+, anti-vehicle 4+, assault, torrent]}
pack:
  faction_keywords: [Asuryani]
  digests: {Titanic Advance: a36322d22a, Towering Wraith Construct: 818174f0ec, Revenant Jet Pack: 6fe8d7ae36, Damaged: 384c827b93, (models): c516772e10, (options): 51730ea116}
