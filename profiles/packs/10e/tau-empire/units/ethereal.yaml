# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Ethereal:
    faction: T’au Empire
    points: 50
    keywords: [character, ethereal, infantry, t'au empire]
    toughness: 3
    save: 5+
    wounds: 3
    leadership: 6+
    abilities: [invulnerable 5+]
    weapons: [Honour stave]
    rules:
      Failure Is Not an Option:
        leading: [feel no pain 5+]
    options:
    - with:
      - {rules: {Shield Drone: {source: wargear, bearer: [+1 wounds]}}}
      - [Twin pulse carbine]
    - with:
      - {rules: {Shield Drone: {source: wargear, bearer: [+1 wounds]}}}
      - [Twin pulse carbine]
    can_lead: [Breacher Team, Strike Team]
weapons:
  Honour stave: {range: melee, A: 2, WS: 4+, S: 5, AP: 0, D: 1}
  Twin pulse carbine: {range: 20, A: 2, BS: 5+, S: 5, AP: 0, D: 1, abilities: [assault, twin-linked]}
pack:
  faction_keywords: [T’au Empire]
  wargear:
    Hover Drone: {}
    Gun Drone: {weapons: [Twin pulse carbine]}
    Marker Drone: {}
    Shield Drone: {rules: {Shield Drone: {bearer: [+1 wounds]}}}
  digests: {Failure Is Not an Option: d11d0fd88b, Coordinated Leadership: 45b20d5e06, Hover Drone: 150c60cdaf, Gun Drone: e7f73a7a19, Marker Drone: 033b3b28a3, Shield Drone: 372eae5ca9, (models): 2fb9e50805, (options): c9b2637986, (attachments): 65237dadf8}
