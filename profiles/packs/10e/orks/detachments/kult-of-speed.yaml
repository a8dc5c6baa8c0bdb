# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Adrenaline Junkies: ['assault: ranged and own unit speed freeks']
  Dakkastorm:
    source: stratagem
    cp: 1
    for: speed freeks
    unit: ['sustained hits 1: ranged', 'sustained hits 2: ranged and within 9']
  Blitza Fire:
    source: stratagem
    cp: 1
    for: speed freeks
    unit: ['lethal hits: ranged', 'critical hits 5+: ranged and within 9']
  Full Throttle:
    source: stratagem
    cp: 1
    for: speed freeks
    unit: ['+1 to wound: melee and charged']
  Speediest Freeks:
    source: stratagem
    cp: 1
    for: speed freeks/trukk
    unit: [invulnerable 5+, 'invulnerable 4+: own unit vehicle and non-own unit aircraft']
pack:
  name: Kult of Speed
  enhancements:
    Wazblasta: {points: 10, for: deffkilla wartrike}
    Fasta Than Yooz: {points: 35, for: orks and infantry}
    Squig-hide Tyres: {points: 15, for: deffkilla wartrike}
    Speed Makes Right: {points: 25, for: orks}
  digests: {Adrenaline Junkies: f862c6bf02, Dakkastorm: a1880726b9, Blitza Fire: 4757ad91d4, Full Throttle: 159f2071df, Speediest Freeks: ac32d27487, Squig Flingin’: d7b682d30b, More Gitz Over ’Ere!: f7a40fa781, Wazblasta: 502ce259a4, Fasta Than Yooz: 9aeca62b0b, Squig-hide Tyres: 451d1b802b, Speed Makes Right: fe63c54abd}
