# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Talonstrike Kill Team:
    faction: Deathwatch
    points: 280
    keywords: [adeptus astartes, deathwatch, explosives, fly, imperium, infantry, jump pack, kill team, talonstrike kill team]
    save: 3+
    leadership: 6+
    models:
    - name: Kill Team Heavy Intercessor with Jump Pack
      count: 4
      toughness: 6
      wounds: 3
      keywords: [gravis]
      weapons: [Ceramite Fists, Assault bolters]
    - name: Kill Team Intercessor with Jump Pack
      count: 5
      toughness: 5
      wounds: 2
      keywords: [tacticus]
      weapons: [Chainsword, Heavy bolt pistol]
    - name: Kill Team Sergeant with Jump Pack
      toughness: 5
      wounds: 2
      keywords: [tacticus]
      weapons: [Heavy bolt pistol, Chainsword]
    rules:
      Talonstrike Doctrines: ['+1 ap: if it has just arrived', 'lance: melee and if it has just arrived']
    options:
    - model: [Kill Team Heavy Intercessor with Jump Pack]
      replace: [Assault bolters]
      with:
      - [Plasma exterminators]
    - model: [Kill Team Sergeant with Jump Pack]
      replace: [Chainsword]
      with:
      - [Power fist]
      - [Power weapon]
    - model: [Kill Team Sergeant with Jump Pack]
      replace: [Heavy bolt pistol]
      with:
      - [Hand flamer]
      - [Plasma pistol]
    - model: [Kill Team Intercessor with Jump Pack]
      replace: [Heavy bolt pistol]
      with:
      - [Plasma pistol]
      per: 5
weapons:
  Assault bolters: {range: 18, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [assault, pistol, sustained hits 2, twin-linked]}
  Ceramite Fists: {range: melee, A: 3, WS: 3+, S: 5, AP: 0, D: 1}
  Chainsword: {range: melee, A: 4, WS: 3+, S: 5, AP: -1, D: 1}
  Hand flamer: {range: 9, A: 3, S: 4, AP: 0, D: 1, abilities: [pistol, torrent]}
  Heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 5, AP: -1, D: 1, abilities: [pistol]}
  Plasma exterminators:
    modes:
      standard: {range: 18, A: 2, BS: 3+, S: 7, AP: -2, D: 2, abilities: [assault, pistol, twin-linked]}
      supercharge: {range: 18, A: 2, BS: 3+, S: 8, AP: -3, D: 3, abilities: [assault, hazardous, pistol, twin-linked]}
  Plasma pistol:
    modes:
      standard: {range: 12, A: 1, BS: 3+, S: 7, AP: -2, D: 1, abilities: [pistol]}
      supercharge: {range: 12, A: 1, BS: 3+, S: 8, AP: -3, D: 2, abilities: [hazardous, pistol]}
  Power fist: {range: melee, A: 3, WS: 3+, S: 8, AP: -2, D: 2}
  Power weapon: {range: melee, A: 4, WS: 3+, S: 5, AP: -2, D: 1}
pack:
  faction_keywords: [Adeptus Astartes, Deathwatch]
  wargear:
    Astartes chainsword: {weapons: [Chainsword]}
    Close combat weapon: {weapons: [Ceramite Fists]}
  surcharges: {from_copy: 3, later: 20}
