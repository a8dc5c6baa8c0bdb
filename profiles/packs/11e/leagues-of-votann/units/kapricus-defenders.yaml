# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Kapricus Defenders:
    faction: Leagues of Votann
    points: 75
    keywords: [defenders, fly, hernkyn, kapricus, kapricus defenders, leagues of votann, vehicle]
    toughness: 7
    save: 4+
    wounds: 7
    leadership: 7+
    models:
    - name: Kapricus Defender
      weapons: [Magna‑rail cannon, Twin magna‑coil autocannon, Armoured hull]
    rules:
      Deadly Demise 1:
        bearer: [deadly demise 1]
    sizes:
    - {models: [1], points: 75}
    - {models: [2], points: 150}
    options:
    - with:
      - {rules: {Smoke launcher: {source: wargear, unit: [gains keyword smoke]}}}
    - replace: [Magna‑rail cannon]
      with:
      - [HYLas rotary cannon]
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  HYLas rotary cannon: {range: 24, A: 6, BS: 4+, S: 6, AP: -1, D: 2, abilities: [sustained hits 1]}
  Magna‑rail cannon: {range: 24, A: 1, BS: 4+, S: 14, AP: -4, D: D3+3, abilities: [devastating wounds, heavy]}
  Twin magna‑coil autocannon: {range: 24, A: 3, BS: 4+, S: 7, AP: -1, D: 2, abilities: [twin-linked]}
pack:
  faction_keywords: [Leagues of Votann]
  wargear:
    Smoke launcher: {rules: {Smoke launcher: [gains keyword smoke]}}
  surcharges: {from_copy: 3, later: 20}
  digests: {Opportunistic Manoeuvre: df17b7b1ab, Smoke Launcher: 71c553faf2, (models): 0e1c8307fc, (options): 550ef81b05}
