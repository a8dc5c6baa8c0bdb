# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Shield-Captain on Dawneagle Jetbike:
    faction: Adeptus Custodes
    points: 150
    keywords: [adeptus custodes, character, dawneagle jetbike, fly, imperium, mounted, shield captain, shield captain on dawneagle jetbike]
    toughness: 7
    save: 2+
    wounds: 8
    leadership: 6+
    abilities: [invulnerable 4+]
    weapons: [Interceptor lance, Salvo launcher]
    options:
    - replace: [Salvo launcher]
      with:
      - [Vertus hurricane bolter]
    can_lead: [Vertus Praetors, Agamatus Custodians]
weapons:
  Interceptor lance: {range: melee, A: 6, WS: 2+, S: 7, AP: -2, D: 2, abilities: [lance]}
  Salvo launcher: {range: 24, A: 1, BS: 2+, S: 10, AP: -3, D: D6+1, abilities: [twin-linked]}
  Vertus hurricane bolter: {range: 18, A: 3, BS: 2+, S: 4, AP: -1, D: 2, abilities: [rapid fire 3, twin-linked]}
pack:
  faction_keywords: [Adeptus Custodes]
  digests: {Sweeping Advance: 4fb017a958, Strategic Mastery: e2751fe333, (models): 5036ed711d, (options): c577846c25, (attachments): b3bd381447}
