# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Wraithknight:
    faction: Aeldari
    points: 385
    keywords: [aeldari, asuryani, monster, titanic, towering, walker, wraith construct, wraithknight, ynnari]
    toughness: 12
    save: 2+
    wounds: 18
    leadership: 6+
    weapons: [Titanic feet, Suncannon]
    rules:
      Deadly Demise D6:
        bearer: [deadly demise D6]
      Point-blank Devastation:
        bearer: ['reroll attacks: weapon heavy wraithcannon/weapon suncannon and half range']
      Damaged:
        bearer: [damaged 6]
      Scattershield:
        source: wargear
        bearer: [invulnerable 4+, '-1 damage taken: allocated']
    options:
    - with:
      - [Scatter laser]
      - [Shuriken cannon]
      - [Starcannon]
    - with:
      - [Scatter laser]
      - [Shuriken cannon]
      - [Starcannon]
    - replace: [Scattershield]
      with:
      - {weapons: [Heavy wraithcannon], points: 10}
    - replace: [Suncannon]
      with:
      - {weapons: [Heavy wraithcannon], points: 10}
weapons:
  Heavy wraithcannon: {range: 36, A: D3, BS: 3+, S: 20, AP: -4, D: 2D6, abilities: [devastating wounds]}
  Scatter laser: {range: 36, A: 6, BS: 3+, S: 5, AP: 0, D: 1, abilities: [sustained hits 1]}
  Shuriken cannon: {range: 24, A: 3, BS: 3+, S: 6, AP: -1, D: 2, abilities: [lethal hits]}
  Starcannon: {range: 36, A: 2, BS: 3+, S: 8, AP: -3, D: 2}
  Suncannon: {range: 48, A: D6+4, BS: 3+, S: 10, AP: -3, D: 3, abilities: [blast]}
  Titanic feet: {range: melee, A: 5, WS: 3+, S: 8, AP: -1, D: 2}
pack:
  faction_keywords: [Asuryani]
  wargear:
    Scattershield: {rules: {Scattershield: {bearer: [invulnerable 4+, '-1 damage taken: allocated']}}}
  surcharges: {from_copy: 2, later: 20}
  digests: {Titanic Strides: 848e330e7f, Point‐blank Devastation: 296d7c2b6b, Scattershield: c0ddcc834f, Damaged: b69ac2469b, (models): bbd47053f2, (options): 1a58483f0e}
