# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Black-winged Vigilance: ['ignores cover: ranged and own unit ravenwing and own unit fly']
  Wings of Shadow:
    source: stratagem
    cp: 1
    for: ravenwing and fly/mounted
    turn: opponents
    unit: [stealth]
pack:
  name: Darkflight Pursuit
  points: 1
  enhancements:
    Nightforged Battery:
      points: 10
      for: land speeder vengeance
      upgrade: true
      up_to: 3
      rules:
        Nightforged Battery: [reroll attacks, reroll hazard rolls]
    Thundercowl Turbines: {points: 15, for: ravenwing and fly/mounted, upgrade: true, up_to: 3}
