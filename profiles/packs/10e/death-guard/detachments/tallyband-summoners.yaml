# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Clutching Corruption:
    source: stratagem
    cp: 1
    for: death guard
    unit: ['reroll hits: melee and if the target is in combat']
pack:
  name: Tallyband Summoners
  enhancements:
    Beckoning Blight: {points: 20, for: death guard}
    Fell Harvester:
      points: 10
      for: death guard
      rules:
        Fell Harvester:
          bearer: ['+2 attacks: melee']
    Entropic Knell: {points: 15, for: great unclean one}
    Tome of Bounteous Blessings:
      points: 20
      for: malignant plaguecaster
      rules:
        Tome of Bounteous Blessings:
          friendly: ['regain D3 wounds: own unit plague legions and non-own unit battleline and if it passes a battle-shock test', 'revive D3 models: own unit plague legions and own unit battleline and if it passes a battle-shock test']
  digests: {Reverberant Rancidity: 54d9c61a79, Clutching Corruption: 242c2609ce, Persistent Pests: aab79c19eb, All Is Rot: 87d69a2ad5, Fleshy Avalanche: 627ba305f2, Avatars of Decay: e7b9861cf2, Mireslick: d4f76f6fa4, Beckoning Blight: c65a11657d, Fell Harvester: 320bcc012b, Entropic Knell: 062a3e168d, Tome of Bounteous Blessings: c640d1b9be}
