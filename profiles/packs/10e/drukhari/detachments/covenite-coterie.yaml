# Effects are in mathhammer's phrases: read by a program, or model-labelled.
format: 1
edition: 10e
rules:
  Stitchflesh Abominations: ['-1 to be wounded: stronger and own unit haemonculus covens']
  Connoisseurs of Pain:
    source: stratagem
    cp: 1
    for: drukhari
    unit: [-1 ap taken]
  Poisoner's Art:
    source: stratagem
    cp: 1
    for: haemonculus covens
    unit: ['D3 mortal wounds on 4+: non-vehicle and if the target is poisoned']
  Distillers of Fear:
    source: stratagem
    cp: 2
    for: haemonculus covens
    unit: ['devastating wounds: melee and if the target is battle-shocked']
  Postmortality (1 token):
    source: stratagem
    cp: 1
    for: haemonculus
    unit: ['gets back up: own haemonculus', 'gets back up with 1 wound: own haemonculus']
  Postmortality (2 tokens):
    source: stratagem
    cp: 1
    for: haemonculus
    unit: ['gets back up: own haemonculus', 'gets back up with 2 wounds: own haemonculus']
  Postmortality (3 tokens):
    source: stratagem
    cp: 1
    for: haemonculus
    unit: ['gets back up: own haemonculus', 'gets back up with 3 wounds: own haemonculus']
pack:
  name: Covenite Coterie
  enhancements:
    Master Regenesist:
      points: 25
      for: haemonculus
      rules:
        Master Regenesist: ['revive 2 models: if it uses fleshcraft']
    Master Nemesine:
      points: 5
      for: haemonculus
      rules:
        Master Nemesine:
          bearer: [anti-beast 2+, anti-monster 4+]
    Master Artisan:
      points: 20
      for: haemonculus
      rules:
        Master Artisan:
          bearer: [+1 wounds]
          unit: [+1 toughness]
    Master Repugnomancer: {points: 15, for: haemonculus}
  digests: {Stitchflesh Abominations: ca89f02435, Connoisseurs of Pain: 39521bada9, Postmortality: 5f5f6074b9, Symphony of Suffering: 8b9445c9d7, Poisoner’s Art: dfaadaf13f, Enfolding Nightmare: 97525323b5, Distillers of Fear: 1ae6497bdb, Master Regenesist: aea55b53ac, Master Nemesine: 6085d6b8b0, Master Artisan: 05ee8115d8, Master Repugnomancer: ba6852d6ce}
