# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Heldrake:
    faction: Emperor’s Children
    points: 195
    keywords: [aircraft, chaos, daemon, emperor's children, fly, heldrake, slaanesh, vehicle]
    toughness: 10
    save: 3+
    wounds: 14
    leadership: 7+
    abilities: [invulnerable 5+]
    weapons: [Hades autocannon, Heldrake claws]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Airborne Predator: ['2x D3 mortal wounds on 4+: non-fly and if used', '2x D3 mortal wounds on 3+: fly and if used']
      Damaged:
        bearer: [damaged 4]
      Hover: [can hover]
    options:
    - replace: [Hades autocannon]
      with:
      - [Baleflamer]
weapons:
  Baleflamer: {range: 12, A: D6+3, S: 6, AP: -1, D: 2, abilities: [ignores cover, torrent]}
  Hades autocannon: {range: 36, A: 6, BS: 3+, S: 8, AP: -1, D: 2}
  Heldrake claws: {range: melee, A: 5, WS: 3+, S: 7, AP: -1, D: 2, abilities: [anti-fly 2+, devastating wounds]}
pack:
  faction_keywords: [Emperor’s Children]
  digests: {Airborne Predator: 820af0ec65, Damaged: e89ea3e0d8, (models): a5535ba178, (options): 45414f5ec4}
