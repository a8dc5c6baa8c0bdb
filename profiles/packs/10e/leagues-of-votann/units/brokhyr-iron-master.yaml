# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Brôkhyr Iron-master:
    faction: Leagues of Votann
    points: 75
    keywords: [brôkhyr, brôkhyr iron master, character, infantry, iron master, leagues of votann]
    toughness: 5
    save: 4+
    leadership: 7+
    models:
    - name: E-COG with Autoch-pattern Bolt Pistol
      wounds: 1
      weapons: [Close combat weapon, Autoch-pattern bolt pistol]
    - name: E-COG with Manipulator Arms
      wounds: 1
      weapons: [Manipulator arms]
    - name: E-COG with Plasma Torch
      wounds: 1
      weapons: [Plasma torch]
    - name: Ironkin Assistant
      wounds: 1
      weapons: [Las-beam cutter, Close combat weapon]
    - name: Brôkhyr Iron-master
      wounds: 4
      weapons: [Graviton rifle, Graviton hammer]
    rules:
      Multispectral Visor:
        unit: ['reroll wounds of 1: ranged']
      Brôkhyr Guild Support:
        unit: ['lone operative: non-attached and if a vehicle or steeljacks are within 3 inches']
      Forgewrought Expertise:
        friendly: ['regain 3 wounds: own unit vehicle/own unit exoframe/own unit ironkin steeljacks']
    can_lead: [Hearthkyn Warriors, Brôkhyr Thunderkyn]
weapons:
  Autoch-pattern bolt pistol: {range: 12, A: 1, BS: 3+, S: 4, AP: 0, D: 1}
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 3, AP: 0, D: 1}
  Graviton hammer: {range: melee, A: 3, WS: 4+, S: 9, AP: -1, D: 3, abilities: [anti-monster 3+, anti-vehicle 3+]}
  Graviton rifle: {range: 18, A: 3, BS: 3+, S: 5, AP: -1, D: 3, abilities: [anti-monster 3+, anti-vehicle 3+]}
  Las-beam cutter: {range: 6, A: 1, BS: 4+, S: 6, AP: -3, D: 1}
  Manipulator arms: {range: melee, A: 3, WS: 4+, S: 3, AP: 0, D: 1}
  Plasma torch: {range: melee, A: 1, WS: 4+, S: 6, AP: -3, D: 2}
pack:
  faction_keywords: [Leagues of Votann]
  digests: {Brôkhyr Guild Support: 232d52b292, Multispectral Visor: b8a7639055, Forgewrought Expertise: 0dc6826ef8, (models): 26549cad16, (options): f413fbe7b1, (attachments): 9ea7414553}
