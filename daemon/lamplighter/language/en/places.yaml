# Names of places, for telling the time there.

# Places and zones that the time zone database, and astral's list of cities, do not hold under these names.
zones:
  UTC: [utc, u t c, gmt, g m t, greenwich, universal, zulu]
  America/New_York: [eastern, est, e s t, edt, east coast, new york city, nyc, florida, virginia, massachusetts, new jersey, pennsylvania, ohio,
                     north carolina, south carolina, maryland, maine, connecticut, michigan, washington dc, dc]
  America/Chicago: [central, cst, c s t, cdt, texas, illinois, alabama, louisiana, minnesota, missouri, wisconsin, iowa, oklahoma, tennessee]
  America/Denver: [mountain, mst, m s t, mdt, colorado, utah, montana, new mexico]
  America/Phoenix: [arizona]
  America/Los_Angeles: [pacific, pst, p s t, pdt, west coast, california, la, l a, oregon, nevada]
  America/Anchorage: [alaska]
  Pacific/Honolulu: [hawaii]
  Europe/London: [uk, u k, england, britain, great britain, scotland, wales, bst]
  Europe/Paris: [cet, central european]
  Asia/Kolkata: [ist, india, indian, delhi, mumbai, bombay, chennai, bangalore]
  Asia/Seoul: [korea, south korea]
  Asia/Dubai: [uae]

# Names that fit several zones: the city that is taken, as astral lists it. The reply names that city.
stand_ins:
  New York, USA: [america, usa, us, united states]
  Toronto, Canada: [canada]
  Sydney, Australia: [australia]
  Moscow, Russian Federation: [russia]
  Kingston, Jamaica: [kingston]
