# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Shield-Captain on Dawneagle Jetbike:
    faction: Adeptus Custodes
    points: 205
    keywords: [adeptus custodes, character, fly, imperium, mounted, shield captain, shield captain on dawneagle jetbike]
    toughness: 8
    save: 2+
    wounds: 10
    leadership: 5+
    abilities: [invulnerable 4+]
    weapons: [Interceptor lance, Salvo launcher]
    options:
    - replace: [Salvo launcher]
      with:
      - [Hurricane Bolter]
    can_lead: [Gyrfalcon Jetbike Sodality, Vertus Praetors]
weapons:
  Hurricane Bolter: {range: 18, A: 3, BS: 2+, S: 5, AP: -1, D: 2, abilities: [rapid fire 3, twin-linked]}
  Interceptor lance: {range: melee, A: 8, WS: 2+, S: 8, AP: -2, D: 2, abilities: [lance]}
  Salvo launcher: {range: 24, A: 2, BS: 2+, S: 10, AP: -2, D: D3+2}
pack:
  faction_keywords: [Adeptus Custodes]
  wargear:
    Vertus hurricane bolter: {weapons: [Hurricane Bolter]}
  surcharges: {from_copy: 2, later: 20}
