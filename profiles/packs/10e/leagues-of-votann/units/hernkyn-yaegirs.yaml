# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
units:
  Hernkyn Yaegirs:
    faction: Leagues of Votann
    points: 90
    keywords: [grenades, hernkyn, hernkyn yaegirs, infantry, leagues of votann, yaegirs]
    toughness: 5
    save: 5+
    wounds: 1
    leadership: 7+
    models:
    - name: Hernkyn Yaegir
      count: 9
      weapons: [Close combat weapon, Bolt shotgun]
    - name: Yaegir Theyn
      weapons: [Bolt shotgun, Close combat weapon]
    options:
    - model: [Hernkyn Yaegir]
      replace: [Bolt shotgun]
      with:
      - [APM launcher]
      up_to: 1
      limits:
      - {of: [APM launcher], up_to: 1}
    - model: [Hernkyn Yaegir]
      replace: [Bolt shotgun]
      with:
      - [Magna-coil rifle]
      up_to: 1
      limits:
      - {of: [Magna-coil rifle], up_to: 1}
    - replace: [Bolt shotgun]
      with:
      - [Bolt revolver, Plasma knife]
      all: true
    - model: [Hernkyn Yaegir]
      replace: [Bolt revolver, Plasma knife]
      with:
      - [APM launcher]
      up_to: 1
      limits:
      - {of: [APM launcher], up_to: 1}
    - model: [Hernkyn Yaegir]
      replace: [Bolt revolver, Plasma knife]
      with:
      - [Magna-coil rifle]
      up_to: 1
      limits:
      - {of: [Magna-coil rifle], up_to: 1}
weapons:
  APM launcher: {range: 24, A: 1, BS: 4+, S: 6, AP: -2, D: D6, abilities: [anti-monster 3+, anti-vehicle 3+]}
  Bolt revolver: {range: 12, A: 1, BS: 4+, S: 5, AP: 0, D: 1, abilities: [pistol]}
  Bolt shotgun: {range: 18, A: 2, BS: 4+, S: 5, AP: 0, D: 1, abilities: [assault]}
  Close combat weapon: {range: melee, A: 1, WS: 4+, S: 4, AP: 0, D: 1}
  Magna-coil rifle: {range: 24, A: 1, BS: 4+, S: 5, AP: -2, D: 2, abilities: [ignores cover, precision]}
  Plasma knife: {range: melee, A: 2, WS: 4+, S: 4, AP: -2, D: 1}
pack:
  faction_keywords: [Leagues of Votann]
  digests: {Pragmatic Hunters: 8a16519c3c, (models): 4d7ad1d971, (options): 4981246c4a}
