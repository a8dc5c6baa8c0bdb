# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Cadre Fireblade:
    faction: T’au Empire
    points: 50
    keywords: [cadre fireblade, character, grenades, infantry, t'au empire]
    toughness: 3
    save: 4+
    wounds: 3
    leadership: 7+
    weapons: [Close combat weapon, Fireblade pulse rifle]
    rules:
      Volley Fire:
        leading: ['+1 attacks: ranged']
      Crack Shot: ['+3 ap: ranged and critical wound and weapon fireblade pulse rifle']
    options:
    - with:
      - [Twin pulse carbine]
      - {rules: {Shield Drone: {source: wargear, bearer: [+1 wounds]}}}
    - with:
      - [Twin pulse carbine]
      - {rules: {Shield Drone: {source: wargear, bearer: [+1 wounds]}}}
    can_lead: [Breacher Team, Strike Team]
weapons:
  Close combat weapon: {range: melee, A: 3, WS: 4+, S: 3, AP: 0, D: 1}
  Fireblade pulse rifle: {range: 30, A: 1, BS: 3+, S: 5, AP: 0, D: 2, abilities: [rapid fire 1]}
  Twin pulse carbine: {range: 20, A: 2, BS: 5+, S: 5, AP: 0, D: 1, abilities: [assault, twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  wargear:
    Gun Drone: {weapons: [Twin pulse carbine]}
    Marker Drone: {}
    Shield Drone: {rules: {Shield Drone: {bearer: [+1 wounds]}}}
  digests: {Volley Fire: 5ac8dfa848, Crack Shot: 6fec0f8519, Gun Drone: e7f73a7a19, Marker Drone: 033b3b28a3, Shield Drone: 372eae5ca9, (models): f85d1d7a83, (options): e693cf946f, (attachments): 65237dadf8}
