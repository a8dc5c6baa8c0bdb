# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Talonstrike Kill Team:
    faction: Deathwatch
    points: 275
    keywords: [adeptus astartes, deathwatch, fly, grenades, imperium, infantry, jump pack, kill team, talonstrike kill team]
    toughness: 4
    save: 3+
    wounds: 2
    leadership: 6+
    models:
    - name: Kill Team Intercessor with Jump Pack
      count: 9
      weapons: [Heavy bolt pistol, Astartes chainsword]
    - name: Kill Team Sergeant with Jump Pack
      weapons: [Heavy bolt pistol, Astartes chainsword]
    rules:
      Talonstrike Doctrines: ['+1 ap: if it has just arrived', 'lance: melee and if it has just arrived']
    options:
    - replace: [Heavy bolt pistol]
      with:
      - [Plasma pistol]
      per: 5
    - model: [Kill Team Sergeant with Jump Pack]
      replace: [Astartes chainsword]
      with:
      - [Power fist]
      - [Power weapon]
    - model: [Kill Team Sergeant with Jump Pack]
      replace: [Heavy bolt pistol]
      with:
      - [Hand flamer]
      - [Plasma pistol]
    - model: [Kill Team Intercessor with Jump Pack]
      replace: [Heavy bolt pistol, Astartes chainsword]
      with:
      - [Assault bolters, Close combat weapon]
      up_to: 5
    - model: [Kill Team Intercessor with Jump Pack]
      replace: [Assault bolters]
      with:
      - [Plasma exterminators]
weapons:
  Assault bolters: {range: 18, A: 3, BS: 3+, S: 5, AP: -1, D: 2, abilities: [assault, pistol, sustained hits 2, twin-linked]}
  Astartes chainsword: {range: melee, A: 4, WS: 3+, S: 4, AP: -1, D: 1}
  Close combat weapon: {range: melee, A: 3, WS: 3+, S: 4, AP: 0, D: 1}
  Hand flamer: {range: 12, A: D6, S: 3, AP: 0, D: 1, abilities: [torrent, pistol, ignores cover]}
  Heavy bolt pistol: {range: 18, A: 1, BS: 3+, S: 4, AP: -1, D: 1, abilities: [pistol]}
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
  digests: {Talonstrike Doctrines: 036372bd3d, Attached Unit: 0163f85600, (models): bdc527cb93, (options): eb5336af33}
