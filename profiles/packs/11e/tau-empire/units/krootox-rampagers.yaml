# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Krootox Rampagers:
    faction: T’au Empire
    points: 85
    keywords: [grenades, kroot, krootox rampagers, mounted, t'au empire]
    toughness: 6
    save: 5+
    wounds: 5
    leadership: 7+
    models: 3
    weapons: [Close combat weapon, Kroot pistol and hunting javelins, Krootox fists]
    rules:
      Kroot Linebreakers: ['D3 mortal wounds on 4+ per model: melee and charged']
    sizes:
    - {models: [3], points: 85}
    - {models: [6], points: 170}
weapons:
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: -1, D: 1, abilities: [lance]}
  Krootox fists: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: 2, abilities: [extra attacks, sustained hits 1]}
  Kroot pistol and hunting javelins: {range: 12, A: 2, BS: 4+, S: 4, AP: 0, D: 1, abilities: [assault, pistol]}
pack:
  faction_keywords: [T’au Empire]
  without: [For the Greater Good]
  wargear:
    Hunting blades: {weapons: [Close combat weapon]}
    Rampager fists: {weapons: [Krootox fists]}
  surcharges: {from_copy: 3, later: 10}
  digests: {Kroot Linebreakers: d15be8fe7d, (models): ab575c9769, (options): cb21f469a4}
