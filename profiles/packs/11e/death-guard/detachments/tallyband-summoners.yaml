# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Clutching Corruption:
    source: stratagem
    cp: 1
    for: death guard
    unit: ['reroll hits: melee and if the target is in combat']
pack:
  name: Tallyband Summoners
  points: 2
  enhancements:
    Fell Harvester:
      points: 10
      for: death guard
      rules:
        Fell Harvester:
          bearer: ['+2 attacks: melee']
    Beckoning Blight: {points: 20, for: death guard}
    Entropic Knell: {points: 15, for: great unclean one}
    Tome of Bounteous Blessings: {points: 20, for: malignant plaguecaster}
