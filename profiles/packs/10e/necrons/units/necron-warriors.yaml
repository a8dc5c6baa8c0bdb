# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Necron Warriors:
    faction: Necrons
    points: 90
    keywords: [battleline, infantry, necron warriors, necrons]
    toughness: 4
    save: 4+
    wounds: 1
    leadership: 7+
    models:
    - name: Necron Warrior
      count: 10
      weapons: [Close combat weapon, Gauss flayer]
    rules:
      Their Number is Legion: [reroll healing]
    sizes:
    - {models: [10], points: 90}
    - {models: [20], points: 200}
    options:
    - replace: [Gauss flayer]
      with:
      - [Gauss reaper]
weapons:
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 4, AP: 0, D: 1}
  Gauss flayer: {range: 24, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [lethal hits, rapid fire 1]}
  Gauss reaper: {range: 12, A: 2, BS: 4+, S: 4, AP: -1, D: 1, abilities: [lethal hits]}
pack:
  faction_keywords: [Necrons]
  digests: {Their Number is Legion: 5b3cd50769, (models): caf8bb76c8, (options): 276656e2cb}
