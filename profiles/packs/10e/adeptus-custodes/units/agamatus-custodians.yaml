# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Agamatus Custodians:
    faction: Adeptus Custodes
    points: 225
    keywords: [adeptus custodes, agamatus custodians, fly, imperium, mounted]
    toughness: 6
    save: 2+
    wounds: 4
    leadership: 6+
    models: 3
    abilities: [invulnerable 4+]
    weapons: [Lastrum bolt cannon, Interceptor lance]
    sizes:
    - {models: [3], points: 225}
    - {models: [6], points: 450}
    options:
    - replace: [Lastrum bolt cannon]
      with:
      - [Adrathic devastator]
      - [Twin las-pulsar]
weapons:
  Adrathic devastator: {range: 18, A: 1, BS: 2+, S: 7, AP: -2, D: 3}
  Interceptor lance: {range: melee, A: 5, WS: 2+, S: 7, AP: -2, D: 2, abilities: [lance]}
  Lastrum bolt cannon: {range: 36, A: 3, BS: 2+, S: 6, AP: -1, D: 1, abilities: [sustained hits 1]}
  Twin las-pulsar: {range: 24, A: 2, BS: 2+, S: 9, AP: -1, D: 2, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Custodes]
  digests: {Turbo-boost: 578f1f376e, Implacable Vanguard: 28d099f1a2, Jetbike Outriders: e76b42ac1a, (models): 6476f696fe, (options): 739b37af88}
