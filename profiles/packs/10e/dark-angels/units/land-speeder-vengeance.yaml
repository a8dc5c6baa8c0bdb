# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Land Speeder Vengeance:
    faction: Dark Angels
    points: 120
    keywords: [adeptus astartes, dark angels, fly, imperium, land speeder vengeance, ravenwing, vehicle]
    toughness: 8
    save: 3+
    wounds: 10
    leadership: 6+
    models:
    - name: Ravenwing Land Speeder Vengeance
      abilities: [invulnerable 5+]
      weapons: [Heavy bolter, Plasma storm battery, Close combat weapon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
    options:
    - replace: [Heavy bolter]
      with:
      - [Assault Cannon]
weapons:
  Assault Cannon: {range: 24, A: 6, BS: 3+, S: 6, AP: 0, D: 1, abilities: [devastating wounds]}
  Close combat weapon: {range: melee, A: 4, WS: 3+, S: 4, AP: 0, D: 1}
  Heavy bolter: {range: 36, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [sustained hits 1]}
  Plasma storm battery:
    modes:
      standard: {range: 36, A: D6+1, BS: 3+, S: 8, AP: -2, D: 2, abilities: [twin-linked, blast]}
      supercharge: {range: 36, A: D6+1, BS: 3+, S: 9, AP: -3, D: 3, abilities: [twin-linked, hazardous, blast]}
pack:
  faction_keywords: [Adeptus Astartes, Dark Angels]
  digests: {Storm of Vengeance: f821f05f67, (models): 8e23c63d76, (options): 8503f5658f}
