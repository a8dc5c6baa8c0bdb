# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Squighog Boyz:
    faction: Orks
    points: 150
    keywords: [beast snagga, grenades, mounted, orks, squighog boyz]
    toughness: 7
    save: 4+
    leadership: 7+
    models:
    - name: Squighog Boy
      count: 3
      wounds: 3
      weapons: [Saddlegit weapons, Stikka, Squig jaws]
    - name: Nob on Smasha Squig
      wounds: 4
      weapons: [Slugga, Big choppa, Squig jaws]
    rules:
      Feel No Pain 5+:
        bearer: [feel no pain 5+]
      Wild Ride: [ignore charge modifiers]
    sizes:
    - {models: [3, 1], points: 150}
    - {models: [6, 2], points: 300}
    options:
    - with:
      - {rules: {Bomb Squig: {source: wargear, unit: ['D3 mortal wounds on 3+: within 12 and if used']}}}
      per: 4
weapons:
  Big choppa: {range: melee, A: 4, WS: 3+, S: 6, AP: -1, D: 2, abilities: [anti-vehicle 4+, anti-monster 4+]}
  Saddlegit weapons: {range: 9, A: 1, BS: 4+, S: 3, AP: 0, D: 1, abilities: [assault]}
  Slugga: {range: 12, A: 1, BS: 5+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Squig jaws: {range: melee, A: 3, WS: 4+, S: 6, AP: -1, D: 2, abilities: [extra attacks]}
  Stikka:
    modes:
      ranged: {range: 12, A: 1, BS: 5+, S: 5, AP: -1, D: 2, abilities: [anti-monster 4+, anti-vehicle 4+, assault]}
      melee: {range: melee, A: 3, WS: 3+, S: 5, AP: -1, D: 2, abilities: [lance, anti-vehicle 4+, anti-monster 4+]}
pack:
  faction_keywords: [Orks]
  wargear:
    Bomb Squig: {rules: {Bomb Squig: ['D3 mortal wounds on 3+: within 12 and if used']}}
  digests: {Wild Ride: a064b69350, Bomb Squig: f9dfd6c66e, (models): fa244a5f22, (options): 6d0da8bf43}
