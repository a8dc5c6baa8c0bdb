# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Archaeopter Fusilave:
    faction: Adeptus Mechanicus
    points: 160
    keywords: [adeptus mechanicus, aircraft, archaeopter fusilave, fly, imperium, skitarii, vehicle]
    toughness: 9
    save: 3+
    wounds: 10
    leadership: 7+
    weapons: [Armoured hull, Cognis heavy stubber array]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Bomb Rack: ['6x 1 mortal wound on 4+: if used']
      Hover: [can hover]
    options:
    - with:
      - {rules: {Chaff Launcher: {source: wargear, bearer: [gains keyword smoke]}}}
weapons:
  Armoured hull: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Cognis heavy stubber array: {range: 36, A: 9, BS: 4+, S: 4, AP: 0, D: 1, abilities: [rapid fire 9, sustained hits 1, twin-linked]}
pack:
  faction_keywords: [Adeptus Mechanicus]
  wargear:
    Command Uplink: {}
    Chaff Launcher: {rules: {Chaff Launcher: {bearer: [gains keyword smoke]}}}
  digests: {Bomb Rack: 5bb3cf305d, Command Uplink: 707955e24d, Chaff Launcher: 71c553faf2, (models): f83e220579, (options): 59efa97e19}
