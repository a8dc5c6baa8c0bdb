# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Gyrfalcon Jetbike Sodality:
    faction: Adeptus Custodes
    points: 260
    keywords: [adeptus custodes, fly, gyrfalcon jetbike sodality, imperium, mounted]
    toughness: 8
    save: 2+
    wounds: 9
    leadership: 5+
    models:
    - name: Gyrfalcon Jetbiker
      count: 2
      abilities: [invulnerable 4+]
      weapons: [Lastrum bolt cannon, Solarite Power Lance]
    rules:
      Death Blow: ['+1 ap: melee and charged']
    options:
    - replace: [Lastrum bolt cannon]
      with:
      - [Adrathic devastator]
      - [Arachnus Volley Cannon]
      - [Twin Corvae Las-pulser]
      all: true
weapons:
  Adrathic devastator: {range: 18, A: 3, BS: 2+, S: 8, AP: -2, D: 3}
  Arachnus Volley Cannon: {range: 24, A: 8, BS: 2+, S: 5, AP: -1, D: 1, abilities: [devastating wounds, sustained hits 1]}
  Lastrum bolt cannon: {range: 36, A: 3, BS: 2+, S: 6, AP: -2, D: 2, abilities: [sustained hits 1]}
  Solarite Power Lance: {range: melee, A: 5, WS: 2+, S: 8, AP: -2, D: 3, abilities: [lance]}
  Twin Corvae Las-pulser: {range: 18, A: 1, BS: 2+, S: 10, AP: -3, D: D3+2, abilities: [twin-linked]}
pack:
  faction_keywords: [Adeptus Custodes]
  aliases: [Agamatus Custodians]
  wargear:
    Interceptor lance: {weapons: [Solarite Power Lance]}
    Twin las-pulsar: {weapons: [Twin Corvae Las-pulser]}
  surcharges: {from_copy: 2, later: 20}
