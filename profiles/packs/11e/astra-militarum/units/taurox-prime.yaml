# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
units:
  Taurox Prime:
    faction: Astra Militarum
    points: 75
    keywords: [astra militarum, dedicated transport, frame, imperium, squadron, taurox prime, transport, vehicle]
    toughness: 8
    save: 3+
    wounds: 10
    leadership: 7+
    weapons: [Armoured tracks, Twin Taurox hot-shot volley gun, Taurox battle cannon]
    rules:
      Deadly Demise D3:
        bearer: [deadly demise D3]
      Transport Support:
        friendly: ['reroll hits: ranged and if the target is marked and it disembarked']
    options:
    - replace: [Twin Taurox hot-shot volley gun]
      with:
      - [Twin autocannon]
    - replace: [Taurox battle cannon]
      with:
      - [Taurox gatling cannon]
      - [Taurox missile launcher]
    - with:
      - [Storm bolter]
weapons:
  Armoured tracks: {range: melee, A: 3, WS: 4+, S: 6, AP: 0, D: 1}
  Storm bolter: {range: 24, A: 2, BS: 3+, S: 4, AP: 0, D: 1, abilities: [rapid fire 2]}
  Taurox battle cannon: {range: 48, A: D6, BS: 3+, S: 8, AP: -1, D: 2, abilities: [blast]}
  Taurox gatling cannon: {range: 24, A: 8, BS: 3+, S: 4, AP: 0, D: 1, abilities: [devastating wounds, twin-linked]}
  Taurox missile launcher:
    modes:
      krak: {range: 48, A: 1, BS: 3+, S: 9, AP: -2, D: D6, abilities: [twin-linked]}
      frag: {range: 48, A: D6, BS: 3+, S: 4, AP: 0, D: 1, abilities: [blast, twin-linked]}
  Twin autocannon: {range: 48, A: 2, BS: 3+, S: 9, AP: -1, D: 3, abilities: [twin-linked]}
  Twin Taurox hot-shot volley gun: {range: 30, A: 3, BS: 3+, S: 4, AP: -1, D: 1, abilities: [rapid fire 3, twin-linked]}
pack:
  faction_keywords: [Astra Militarum]
  without: [Voice of Command]
  surcharges: {from_copy: 4, later: 10}
  digests: {Transport Support: 9d24e0172e, (models): a08a99a43f, (options): c2bd5cb86c}
