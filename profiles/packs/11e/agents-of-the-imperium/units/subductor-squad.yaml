# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Subductor Squad:
    faction: Agents of the Imperium
    points: 85
    keywords: [adeptus arbites, agents of the imperium, grenades, imperium, infantry, retinue, subductor squad]
    toughness: 3
    save: 3+
    wounds: 1
    leadership: 7+
    models:
    - name: Subductor
      count: 9
      abilities: [invulnerable 4+]
      weapons: [Arbites shotpistol, Shock maul]
    - name: Cyber-mastiff
      weapons: [Mechanical bite]
    - name: Proctor-Subductor
      abilities: [invulnerable 4+]
      weapons: [Arbites shotpistol, Shock maul]
    rules:
      Dedication to Duty: [fight on death 4+]
weapons:
  Arbites shotpistol: {range: 12, A: 1, BS: 4+, S: 4, AP: 0, D: 1, abilities: [pistol]}
  Mechanical bite: {range: melee, A: 3, WS: 4+, S: 4, AP: 0, D: 1}
  Shock maul: {range: melee, A: 2, WS: 4+, S: 4, AP: -1, D: 1}
pack:
  faction_keywords: [Agents of the Imperium]
  wargear:
    Nuncio-acquila: {}
  surcharges: {as_ally: [15]}
  digests: {Dedication to Duty: 35451aca33, Nuncio-acquila: c03d3a323e, (models): 71bf65967b, (options): 04a1e659e6}
