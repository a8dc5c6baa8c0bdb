# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Wrath of Khorne (Cleave 1):
    free_choice: unit
    unit: ['cleave 1: melee and own character and own unit world eaters and non-own unit epic hero and if chosen']
  Wrath of Khorne (+1 ap):
    free_choice: unit
    unit: ['+1 ap: melee and own character and own unit world eaters and non-own unit epic hero and if chosen']
  Scorn the Witch:
    source: stratagem
    cp: 1
    for: world eaters and character and non-epic hero
    unit: ['feel no pain 4+: mortal wounds']
  Aspire to Infamy:
    source: stratagem
    cp: 1
    for: world eaters and character and non-epic hero
    unit: ['+1 attacks: melee and own character', '+2 strength: melee and own character']
pack:
  name: Vessels of Wrath
  points: 1
  enhancements:
    Gateways to Glory:
      points: 10
      for: world eaters and daemon prince
      rules:
        Gateways to Glory:
          bearer: [+1 to charge]
    Archslaughterer: {points: 30, for: world eaters}
  digests: {Wrath of Khorne: baaf1d8148, Scorn the Witch: 5dee0dd076, Aspire to Infamy: 89c9b0a8ac, Punish the Craven: 4f14c67c67, Gateways to Glory: 724f3ef0f1, Archslaughterer: 0de5d98cbc}
