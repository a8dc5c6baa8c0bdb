# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Bullgryn Squad:
    faction: Astra Militarum
    points: 90
    keywords: [astra militarum, bullgryn squad, grenades, imperium, infantry, ogryn]
    toughness: 6
    save: 3+
    wounds: 3
    leadership: 7+
    models:
    - name: Bullgryn
      count: 2
      weapons: [Close combat weapon, Grenadier gauntlet]
    - name: Bullgryn Bone ’ead
      weapons: [Grenadier gauntlet, Close combat weapon]
    rules:
      Feel No Pain 6+:
        bearer: [feel no pain 6+]
      Wall of Muscle: ['-1 damage taken: allocated']
      Slabshield:
        source: wargear
        bearer: [wounds 4]
    sizes:
    - {models: [2, 1], points: 90}
    - {models: [5, 1], points: 200}
    options:
    - model: [Bullgryn Bone ’ead]
      replace: [Grenadier gauntlet]
      with:
      - [Bullgryn maul]
    - model: [Bullgryn]
      replace: [Grenadier gauntlet]
      with:
      - [Bullgryn maul]
    - model: [Bullgryn]
      replace: [Slabshield]
      with:
      - {rules: {Brute Shield: {source: wargear, bearer: [invulnerable 4+]}}}
    - model: [Bullgryn Bone ’ead]
      replace: [Slabshield]
      with:
      - {rules: {Brute Shield: {source: wargear, bearer: [invulnerable 4+]}}}
weapons:
  Bullgryn maul: {range: melee, A: 4, WS: 3+, S: 7, AP: -1, D: 2}
  Close combat weapon: {range: melee, A: 4, WS: 3+, S: 6, AP: 0, D: 1}
  Grenadier gauntlet: {range: 18, A: D6, BS: 4+, S: 4, AP: 0, D: 1, abilities: [blast]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  wargear:
    Brute Shield: {rules: {Brute Shield: {bearer: [invulnerable 4+]}}}
    Slabshield: {rules: {Slabshield: {bearer: [wounds 4]}}}
  surcharges: {from_copy: 3, later: 30}
  digests: {Wall of Muscle: f0db46972d, Brute Shield: d7b3d403df, Slabshield: 558cfdc9e7, (models): 8489fdfe50, (options): da0ee9278f}
