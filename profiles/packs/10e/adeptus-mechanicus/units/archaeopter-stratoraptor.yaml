# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Archaeopter Stratoraptor:
    faction: Adeptus Mechanicus
    points: 185
    keywords: [adeptus mechanicus, aircraft, archaeopter stratoraptor, fly, imperium, skitarii, vehicle]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 7+
    weapons: [2x Heavy phosphor blaster, Twin cognis lascannon, Armoured hull, 2x Cognis heavy stubber]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Strafing Run:
        bearer: ['+1 to hit: ranged and non-fly']
      Hover: [can hover]
    options:
    - with:
      - {rules: {Chaff Launcher: {source: wargear, bearer: [gains keyword smoke]}}}
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Cognis heavy stubber: {range: 36, A: 3, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 3, sustained hits 1]}
  Heavy phosphor blaster: {range: 36, A: 3, BS: 4+, S: 6, AP: -1, D: 2, abilities: [ignores cover]}
  Twin cognis lascannon: {range: 48, A: 1, BS: 4+, S: 12, AP: -3, D: D6+1, abilities: [sustained hits 1, twin-linked]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  wargear:
    Command Uplink: {}
    Chaff Launcher: {rules: {Chaff Launcher: {bearer: [gains keyword smoke]}}}
  digests: {Strafing Run: faedbc4354, Command Uplink: 707955e24d, Chaff Launcher: 71c553faf2, (models): e00413995a, (options): 5d296fa91f}
