# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Krootox Riders:
    faction: T’au Empire
    points: 40
    keywords: [grenades, kroot, krootox riders, mounted, t'au empire]
    toughness: 6
    save: 5+
    wounds: 5
    leadership: 7+
    models:
    - name: Krootox Rider
      weapons: [Close combat weapon, Krootox fists, Repeater cannon]
    sizes:
    - {models: [1], points: 40}
    - {models: [2], points: 60}
    - {models: [3], points: 90}
    options:
    - replace: [Repeater cannon]
      with:
      - [Tanglecannon]
weapons:
  Close combat weapon: {range: melee, A: 2, WS: 3+, S: 4, AP: 0, D: 1}
  Krootox fists: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: 2, abilities: [extra attacks]}
  Repeater cannon: {range: 36, A: 2, BS: 4+, S: 7, AP: -1, D: 2, abilities: [rapid fire 2]}
  Tanglecannon: {range: 36, A: D6+1, BS: 4+, S: 6, AP: 0, D: 1, abilities: [blast, heavy]}
pack:
  faction_keywords: [T’au Empire]
  without: [For the Greater Good]
  digests: {Kroot Packmates: 6cc91b3a9c, (models): 894a102178, (options): 72f0905645}
