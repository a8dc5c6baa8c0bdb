# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 11e
rules:
  Anointed Champion: ['reroll one hit: melee and own emperor''s champion', 'reroll one wound: melee and own emperor''s champion']
pack:
  name: The Living Miracle
  points: 1
  enhancements:
    Guiding Omens:
      points: 15
      for: emperor's champion
      rules:
        Guiding Omens (Instrument of the God-Emperor):
          bearer: ['devastating wounds: melee and character and if chosen']
        Guiding Omens (Vision of Momentous Brutality):
          bearer: ['+2 attacks: melee and if chosen']
        Guiding Omens (Augury of Retribution):
          enemy: ['hazardous: melee and if chosen']
