# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Krieg Combat Engineers:
    faction: Astra Militarum
    points: 60
    keywords: [astra militarum, grenades, imperium, infantry, krieg combat engineers, regiment, smoke]
    toughness: 3
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Krieg Combat Engineer
      count: 4
      weapons: [Autopistol, Trench club]
    - name: Krieg Engineer Watchmaster
      weapons: [Autopistol, Trench club]
    sizes:
    - {models: [4, 1], points: 60}
    - {models: [9, 1], points: 95}
    options:
    - model: [Krieg Engineer Watchmaster]
      replace: [Trench club]
      with:
      - [Chainsword]
      - [Power weapon]
    - model: [Krieg Engineer Watchmaster]
      replace: [Autopistol]
      with:
      - [Bolt pistol]
      - [Hand flamer]
      - [Plasma pistol]
    - replace: [Autopistol, Trench club]
      with:
      - [Combat shotgun, Close combat weapon]
    - model: [Krieg Combat Engineer]
      replace: [Autopistol, Trench club]
      with:
      - {weapons: [Autopistol, Close combat weapon], rules: {Remote Mine: {source: wargear, unit: ['D3 mortal wounds on 3+: ranged and within 9 and non-vehicle/fortification and non-indirect and if used', '2D3 mortal wounds on 3+: ranged and within 9 and vehicle/fortification and non-indirect and if used']}}}
      up_to: 1
    - model: [Krieg Combat Engineer]
      replace: [Autopistol, Trench club]
      with:
      - [Flamer, Close combat weapon]
      up_to: 1
weapons:
  Autopistol: {range: 12, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [pistol]}
  Bolt pistol: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Chainsword: {range: melee, A: 4, WS: 4+, S: 3, AP: 0, D: 1}
  Close combat weapon: {range: melee, A: 2, WS: 4+, S: 3, AP: 0, D: 1}
  Combat shotgun: {range: 12, A: 2, BS: 4+, S: 4, AP: 0, D: 1, abilities: [assault]}
  Flamer: {range: 12, A: D6, S: 4, AP: 0, D: 1, abilities: [ignores cover, torrent]}
  Hand flamer: {range: 12, A: D6, S: 3, AP: 0, D: 1, abilities: [ignores cover, pistol, torrent]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 4+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 4+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power weapon: {range: melee, A: 3, WS: 4+, S: 4, AP: -2, D: 1}
  Trench club: {range: melee, A: 2, WS: 4+, S: 4, AP: 0, D: 1}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  wargear:
    Remote Mine: {rules: {Remote Mine: ['D3 mortal wounds on 3+: ranged and within 9 and non-vehicle/fortification and non-indirect and if used', '2D3 mortal wounds on 3+: ranged and within 9 and vehicle/fortification and non-indirect and if used']}}
  digests: {Grenadiers: ef4e0d2585, Remote Mine: a771606a56, (models): 189f6ba322, (options): ea1c488824}
