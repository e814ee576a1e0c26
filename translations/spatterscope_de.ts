<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AnnotatedExport</name>
    <message>
        <source>The frames %1 to %2 are no range within 0 to %3.</source>
        <translation>Die Bilder %1 bis %2 sind kein Bereich innerhalb von 0 bis %3.</translation>
    </message>
</context>
<context>
    <name>BuildDetails</name>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Werkstoff</translation>
    </message>
    <message>
        <source>Powder lot</source>
        <translation>Pulvercharge</translation>
    </message>
    <message>
        <source>Parameter set</source>
        <translation>Parametersatz</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Bediener</translation>
    </message>
    <message>
        <source>Planned layers</source>
        <translation>Geplante Schichten</translation>
    </message>
    <message>
        <source>The number of planned layers</source>
        <translation>Die Zahl der geplanten Schichten</translation>
    </message>
    <message>
        <source>The length of the field &quot;%1&quot;</source>
        <translation>Die Länge des Felds „%1“</translation>
    </message>
</context>
<context>
    <name>BuildHistory</name>
    <message>
        <source>Not acknowledged</source>
        <translation>Nicht quittiert</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>Fehlalarm</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>Quittiert</translation>
    </message>
    <message>
        <source>Marked as false by %1</source>
        <translation>Als Fehlalarm markiert von %1</translation>
    </message>
    <message>
        <source>Acknowledged by %1</source>
        <translation>Quittiert von %1</translation>
    </message>
    <message>
        <source>Learned from this build</source>
        <translation>Aus diesem Baujob gelernt</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>Nicht erfasst</translation>
    </message>
</context>
<context>
    <name>BuildPrompt</name>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Werkstoff</translation>
    </message>
    <message>
        <source>Store the reference</source>
        <translation>Referenz ablegen</translation>
    </message>
    <message>
        <source>Later builds can be compared with the reference of %1, so it should be from a build whose parts were good. Alarms in this build: %2.</source>
        <translation>Spätere Baujobs können mit der Referenz von %1 verglichen werden; sie sollte daher von einem Baujob mit guten Bauteilen stammen. Alarme in diesem Baujob: %2.</translation>
    </message>
    <message>
        <source>First layer</source>
        <translation>Erste Schicht</translation>
    </message>
    <message>
        <source>Last layer</source>
        <translation>Letzte Schicht</translation>
    </message>
    <message>
        <source>Add to the project</source>
        <translation>Zum Projekt hinzufügen</translation>
    </message>
    <message>
        <source>The video of %1 is added where it is, with a clip for each layer and part. The project measures all of it, so a few layers of a long build may be enough.</source>
        <translation>Das Video von %1 wird an seinem Ort eingebunden, mit einem Clip je Schicht und Bauteil. Das Projekt misst alles davon; bei einem langen Baujob genügen daher oft einige Schichten.</translation>
    </message>
</context>
<context>
    <name>CellValues</name>
    <message>
        <source>Ring %1, %2° to %3°</source>
        <translation>Ring %1, %2° bis %3°</translation>
    </message>
    <message>
        <source>Total length</source>
        <translation>Gesamtlänge</translation>
    </message>
    <message>
        <source>%1 (°)</source>
        <translation>%1 (°)</translation>
    </message>
    <message>
        <source>%1 (px)</source>
        <translation>%1 (px)</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>Mean orientation</source>
        <translation>Mittlere Orientierung</translation>
    </message>
    <message>
        <source>Segment count</source>
        <translation>Segmentanzahl</translation>
    </message>
    <message>
        <source>Length SD</source>
        <translation>SD der Länge</translation>
    </message>
    <message>
        <source>Orientation SD</source>
        <translation>SD der Orientierung</translation>
    </message>
</context>
<context>
    <name>CertificateField</name>
    <message>
        <source>Choose a file of certificates</source>
        <translation>Zertifikatsdatei wählen</translation>
    </message>
    <message>
        <source>Certificates (*.crt *.pem);;All files (*)</source>
        <translation>Zertifikate (*.crt *.pem);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>en_GB</source>
        <comment>the locale for numbers</comment>
        <translation>de_DE</translation>
    </message>
</context>
<context>
    <name>ComparisonFormatter</name>
    <message>
        <source>Each test was repeated with the layer as the replicate; the larger p and the wider contrast band are given.</source>
        <translation>Jeder Test wurde mit der Schicht als Replikat wiederholt; angegeben sind das größere p und das breitere Kontrastband.</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>px</source>
        <translation>px</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>length by distance</source>
        <translation>Länge nach Abstand</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>K by size</source>
        <translation>K nach Größe</translation>
    </message>
    <message>
        <source>K by brightness</source>
        <translation>K nach Helligkeit</translation>
    </message>
    <message>
        <source>K in space and time</source>
        <translation>K in Raum und Zeit</translation>
    </message>
    <message>
        <source>total length</source>
        <translation>Gesamtlänge</translation>
    </message>
    <message>
        <source>count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>p &lt; %1</source>
        <translation>p &lt; %1</translation>
    </message>
    <message>
        <source>p = %1</source>
        <translation>p = %1</translation>
    </message>
    <message>
        <source>%1 (only in the amount)</source>
        <translation>%1 (nur in der Menge)</translation>
    </message>
    <message>
        <source>The groups differ (%1).</source>
        <translation>Die Gruppen unterscheiden sich (%1).</translation>
    </message>
    <message>
        <source>No significant difference between the groups (%1).</source>
        <translation>Kein signifikanter Unterschied zwischen den Gruppen (%1).</translation>
    </message>
    <message>
        <source>Significantly different from the reference (%1): %2.</source>
        <translation>Signifikant verschieden von der Referenz (%1): %2.</translation>
    </message>
    <message>
        <source>Not significantly different from %1: %2.</source>
        <translation>Nicht signifikant verschieden von %1: %2.</translation>
    </message>
    <message>
        <source>all %1 permutations</source>
        <translation>allen %1 Permutationen</translation>
    </message>
    <message>
        <source>%1 permutations</source>
        <translation>%1 Permutationen</translation>
    </message>
    <message>
        <source>the F distribution, as there are too few permutations</source>
        <translation>der F-Verteilung, da es zu wenige Permutationen gibt</translation>
    </message>
    <message>
        <source>One-way design</source>
        <translation>Einfaktorieller Versuchsplan</translation>
    </message>
    <message>
        <source>Blocked by %1</source>
        <translation>Blockbildung nach %1</translation>
    </message>
    <message>
        <source>%1, with the %2 as the replicate (%3 per group). FANOVA on %4: %5, from %6. ANOVA on the log %7: %8.</source>
        <translation>%1, Replikat: %2 (%3 je Gruppe). FANOVA für %4: %5, aus %6. ANOVA für die logarithmierte %7: %8.</translation>
    </message>
    <message>
        <source>%1% (%2 to %3)</source>
        <translation>%1% (%2 bis %3)</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 of full scale</source>
        <translation>%1 der Vollaussteuerung</translation>
    </message>
    <message>
        <source>%1 of full scale above the calibrated background (the mean Otsu level of laser-on frames)</source>
        <translation>%1 der Vollaussteuerung über dem kalibrierten Hintergrund (mittlere Otsu-Schwelle der Bilder mit Laser)</translation>
    </message>
    <message>
        <source>%1 equal steps up to %2 %3</source>
        <translation>%1 gleichen Schritten bis %2 %3</translation>
    </message>
    <message>
        <source>no edge correction</source>
        <translation>keiner Randkorrektur</translation>
    </message>
    <message>
        <source>isotropic edge correction</source>
        <translation>isotroper Randkorrektur</translation>
    </message>
    <message>
        <source>translation edge correction</source>
        <translation>Translations-Randkorrektur</translation>
    </message>
    <message>
        <source>Each pair was weighted by the product of its blobs&apos; diameters, over the frame&apos;s squared mean diameter.</source>
        <translation>Jedes Paar wurde mit dem Produkt seiner Blob-Durchmesser gewichtet, geteilt durch das Quadrat des mittleren Durchmessers im Bild.</translation>
    </message>
    <message>
        <source>Each pair was weighted by the product of its blobs&apos; summed brightness, over the square of the frame&apos;s mean.</source>
        <translation>Jedes Paar wurde mit dem Produkt der Helligkeitssummen seiner Blobs gewichtet, geteilt durch das Quadrat des Mittelwerts im Bild.</translation>
    </message>
    <message>
        <source>Pairs of spatters up to %1 frames apart counted too, and K was averaged over those time lags.</source>
        <translation>Auch Spritzerpaare im Abstand von bis zu %1 Bildern zählten, und K wurde über diese Zeitversätze gemittelt.</translation>
    </message>
    <message>
        <source>Spatters were linked from frame to frame by Kalman filters that start at the heated zone. Each clip&apos;s trajectories were reduced to their rate and to 19 percentiles of their speed, angle, size and lifetime.</source>
        <translation>Die Spritzer wurden von Bild zu Bild mit Kalman-Filtern verknüpft, die an der Prozesszone beginnen. Die Flugbahnen jedes Clips wurden auf ihre Rate und auf 19 Perzentile von Geschwindigkeit, Winkel, Größe und Lebensdauer reduziert.</translation>
    </message>
    <message>
        <source>Each clip was reduced to its mean curve and to ln(mean %1 + 0.5), and the %2 was the replicate; frames never were.</source>
        <translation>Jeder Clip wurde auf seine mittlere Kurve und auf ln(mittlere %1 + 0.5) reduziert; als Replikat diente die Einheit „%2“, nie das Einzelbild.</translation>
    </message>
    <message>
        <source>Curves were compared by a functional ANOVA whose statistic is the largest pointwise F, and the log %1 by an ANOVA of the same design. The overall p is twice the smaller of the two. Bands are simultaneous over the whole curve (the Kac-Rice formula for a t process). For contrasts, α = 0.05 is divided equally among the groups and between the curve and the %1.</source>
        <translation>Die Kurven wurden mit einer funktionalen ANOVA verglichen, deren Prüfgröße das größte punktweise F ist, die logarithmierte %1 mit einer ANOVA desselben Versuchsplans. Der Gesamt-p-Wert ist das Doppelte des kleineren der beiden. Die Bänder gelten simultan für ganze Kurven (Kac-Rice-Formel für einen t-Prozess). Die Kontraste teilen α = 0.05 gleichmäßig auf die Gruppen sowie auf Kurve und %1 auf.</translation>
    </message>
    <message>
        <source>The camera rig&apos;s settings, in pixels, were %1.</source>
        <translation>Die Einstellungen des Kameraaufbaus waren, in Pixeln: %1.</translation>
    </message>
    <message>
        <source>Frames were binarised at %1. Each heated zone was the largest disc in a melt pool&apos;s core. Only blobs and streak edges that stood out from the glow around them counted as spatter.</source>
        <translation>Die Bilder wurden bei %1 binarisiert. Jede Prozesszone war die größte Kreisscheibe im Kern eines Schmelzbads. Als Spritzer zählten nur Blobs und Spurkanten, die sich vom umgebenden Leuchten abhoben.</translation>
    </message>
    <message>
        <source>The heated zone was found at a threshold of %1.</source>
        <translation>Die Prozesszone wurde mit einer Schwelle von %1 bestimmt.</translation>
    </message>
    <message>
        <source>Frames were binarised at %1. Of the 8-connected blobs, the largest was taken as the heated zone and the others as spatters.</source>
        <translation>Die Bilder wurden bei %1 binarisiert. Von den 8-zusammenhängenden Blobs galt der größte als Prozesszone, die übrigen als Spritzer.</translation>
    </message>
    <message>
        <source>Streak edges were found with the LSD line segment detector. For each laser-on frame, segment length was summed within %1 of the zone&apos;s centre.</source>
        <translation>Die Kanten der Leuchtspuren wurden mit dem Liniensegmentdetektor LSD bestimmt. Für jedes Bild mit Laser wurde die Segmentlänge in %1 um die Zonenmitte summiert.</translation>
    </message>
    <message>
        <source>For each laser-on frame with at least two spatters, Ripley&apos;s K of their centroids was computed at %1, with %2 and the divisor %3.</source>
        <translation>Für jedes Bild mit Laser und mindestens zwei Spritzern wurde Ripleys K ihrer Schwerpunkte in %1 berechnet, mit %2 und dem Divisor %3.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Scan speed</source>
        <translation>Scangeschwindigkeit</translation>
    </message>
    <message>
        <source>Point distance</source>
        <translation>Punktabstand</translation>
    </message>
    <message>
        <source>Exposure time</source>
        <translation>Belichtungszeit</translation>
    </message>
    <message>
        <source>Hatch distance</source>
        <translation>Hatchabstand</translation>
    </message>
    <message>
        <source>Layer thickness</source>
        <translation>Schichtdicke</translation>
    </message>
    <message>
        <source>Energy density</source>
        <translation>Energiedichte</translation>
    </message>
    <message>
        <source>Interaction</source>
        <translation>Wechselwirkung</translation>
    </message>
    <message>
        <source>%1 of %2 groups</source>
        <translation>%1 von %2 Gruppen</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Two-way design</source>
        <translation>Zweifaktorieller Versuchsplan</translation>
    </message>
    <message>
        <source>The FANOVA compares all groups with each other; no single curve differs significantly from the reference&apos;s.</source>
        <translation>Die FANOVA vergleicht alle Gruppen miteinander; keine einzelne Kurve unterscheidet sich signifikant von der Referenz.</translation>
    </message>
    <message>
        <source>The recorded combinations of the two columns do not allow each effect to be tested.</source>
        <translation>Mit den aufgenommenen Kombinationen der beiden Spalten lässt sich nicht jeder Effekt testen.</translation>
    </message>
    <message>
        <source>Contrasts and group means use the residual error pooled over all groups, or the error of the groups involved where that is larger.</source>
        <translation>Kontraste und Gruppenmittel verwenden den über alle Gruppen gepoolten Restfehler, oder den Fehler der beteiligten Gruppen, wo dieser größer ist.</translation>
    </message>
    <message>
        <source>Main effects and the interaction were tested by type II sums of squares; for curves, the p of the largest F is from the Kac-Rice formula for an F process.</source>
        <translation>Haupteffekte und Wechselwirkung wurden mit Quadratsummen vom Typ II getestet; bei Kurven folgt das p des größten F aus der Kac-Rice-Formel für einen F-Prozess.</translation>
    </message>
    <message>
        <source>The method follows doi:10.1007/s00170-020-05995-3, and LSD is from Grompone von Gioi et al. (2012, doi:10.5201/ipol.2012.gjmr-lsd).</source>
        <translation>Die Methode folgt doi:10.1007/s00170-020-05995-3; LSD stammt von Grompone von Gioi et al. (2012, doi:10.5201/ipol.2012.gjmr-lsd).</translation>
    </message>
    <message>
        <source>The method follows Colosimo, Pagani and Grasso (doi:10.1007/s10845-022-02055-3), and K is from Ripley (1977, J. R. Stat. Soc. B 39, 172).</source>
        <translation>Die Methode folgt Colosimo, Pagani und Grasso (doi:10.1007/s10845-022-02055-3); K stammt von Ripley (1977, J. R. Stat. Soc. B 39, 172).</translation>
    </message>
    <message>
        <source>Slopes come from a monotone spline fit (Ramsay 1998, J. R. Stat. Soc. B 60, 365; λ = 10⁻¹⁰) to each clip&apos;s mean; tests use the unsmoothed curves. The software was Spatterscope %1.</source>
        <translation>Die Steigungen stammen aus einer monotonen Spline-Anpassung (Ramsay 1998, J. R. Stat. Soc. B 60, 365; λ = 10⁻¹⁰) an das Mittel jedes Clips; die Tests nutzen die ungeglätteten Kurven. Als Software diente Spatterscope %1.</translation>
    </message>
    <message>
        <source>p &gt; %1</source>
        <translation>p &gt; %1</translation>
    </message>
    <message>
        <source>An interval is widened to that from moderated variances, in which each group&apos;s own variance is averaged with the pooled one, where that is wider.</source>
        <translation>Ein Intervall wird auf das aus moderierten Varianzen erweitert, bei denen die eigene Varianz jeder Gruppe mit der gepoolten gemittelt wird, wo dieses breiter ist.</translation>
    </message>
</context>
<context>
    <name>CurveFigures</name>
    <message>
        <source>Length within distance (%1)</source>
        <translation>Länge bis zum Abstand (%1)</translation>
    </message>
    <message>
        <source>Length per distance (%1/%1)</source>
        <translation>Länge je Abstand (%1/%1)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>K′ (%1)</source>
        <translation>K′ (%1)</translation>
    </message>
    <message>
        <source>L (%1)</source>
        <translation>L (%1)</translation>
    </message>
    <message>
        <source>H (%1)</source>
        <translation>H (%1)</translation>
    </message>
    <message>
        <source>Pair correlation g</source>
        <translation>Paarkorrelation g</translation>
    </message>
    <message>
        <source>Confidence band</source>
        <translation>Konfidenzband</translation>
    </message>
    <message>
        <source>Prediction band</source>
        <translation>Prognoseband</translation>
    </message>
    <message>
        <source>Single-frame band</source>
        <translation>Einzelbildband</translation>
    </message>
    <message>
        <source>Distance from the zone (%1)</source>
        <translation>Abstand zur Zone (%1)</translation>
    </message>
    <message>
        <source>Distance (%1)</source>
        <translation>Abstand (%1)</translation>
    </message>
    <message>
        <source>%1, inflection</source>
        <translation>%1, Wendepunkt</translation>
    </message>
    <message>
        <source>The frames of one clip</source>
        <translation>Die Bilder eines Clips</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Bild %1</translation>
    </message>
    <message>
        <source>Monotone fit</source>
        <translation>Monotone Anpassung</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>%1: from the monotone fit to the mean of its %2 frames. A single frame has no slope.</source>
        <translation>%1: aus der monotonen Anpassung an das Mittel seiner %2 Bilder. Ein Einzelbild hat keine Steigung.</translation>
    </message>
    <message>
        <source>%1: %2 of its %3 frames, the mean of all, and the monotone fit to that mean.</source>
        <translation>%1: %2 seiner %3 Bilder, das Mittel aller und die monotone Anpassung daran.</translation>
    </message>
    <message>
        <source>Each clip&apos;s mean</source>
        <translation>Mittel je Clip</translation>
    </message>
    <message>
        <source>One curve for each clip: the mean over its laser-on frames.</source>
        <translation>Eine Kurve je Clip: das Mittel über seine Bilder mit Laser.</translation>
    </message>
    <message>
        <source>Each group&apos;s mean. A single frame has no slope, so there is no single-frame band.</source>
        <translation>Mittel jeder Gruppe. Ein Einzelbild hat keine Steigung, daher gibt es kein Einzelbildband.</translation>
    </message>
    <message>
        <source>Each group&apos;s mean ± 1.96 standard deviations of single frames, pointwise. It shows their spread, and is no confidence band.</source>
        <translation>Mittel jeder Gruppe ± 1.96 Standardabweichungen der Einzelbilder, punktweise. Das zeigt ihre Streuung und ist kein Konfidenzband.</translation>
    </message>
    <message>
        <source>Group means</source>
        <translation>Gruppenmittel</translation>
    </message>
    <message>
        <source>Dots mark the mean distance of the inflection, where the slope peaks.</source>
        <translation>Punkte markieren den mittleren Abstand des Wendepunkts, an dem die Steigung am größten ist.</translation>
    </message>
    <message>
        <source>Contrasts</source>
        <translation>Kontraste</translation>
    </message>
    <message>
        <source>Δ %1</source>
        <translation>Δ %1</translation>
    </message>
    <message>
        <source>Significant</source>
        <translation>Signifikant</translation>
    </message>
    <message>
        <source>Functional ANOVA</source>
        <translation>Funktionale ANOVA</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>The F ratio at each distance. The largest, marked, is the test&apos;s statistic: %1.</source>
        <translation>Der F-Wert bei jedem Abstand. Der größte ist markiert und ist die Prüfgröße: %1.</translation>
    </message>
    <message>
        <source>Largest F</source>
        <translation>Größtes F</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Keine Daten</translation>
    </message>
    <message>
        <source>Group means with simultaneous 95% confidence bands, which cover the entire true mean curve.</source>
        <translation>Gruppenmittel mit simultanen 95%-Konfidenzbändern, die die gesamte wahre Mittelwertkurve überdecken.</translation>
    </message>
    <message>
        <source>Group means with simultaneous 95% prediction bands, which cover the entire curve of one new %1.</source>
        <translation>Gruppenmittel mit simultanen 95%-Prognosebändern, die die gesamte Kurve eines neuen Replikats (%1) überdecken.</translation>
    </message>
    <message>
        <source>Each group&apos;s mean minus that of %1, with simultaneous 95% confidence bands (jointly with the contrasts of the %2). Dots on the zero line mark the distances where a band excludes zero.</source>
        <translation>Mittel jeder Gruppe abzüglich des Mittels von %1, mit simultanen 95%-Konfidenzbändern (gemeinsam mit den Kontrasten der %2). Punkte auf der Nulllinie markieren die Abstände, bei denen ein Band die Null ausschließt.</translation>
    </message>
    <message>
        <source>Like the tests, they exclude the variation that all groups share from one %1 to the next.</source>
        <translation>Wie die Tests schließen sie die Schwankung aus, die allen Gruppen je %1 gemeinsam ist.</translation>
    </message>
    <message>
        <source>Each group&apos;s mean minus that of %1. Dots mark the distances where the simultaneous 95% confidence band excludes zero.</source>
        <translation>Mittel jeder Gruppe minus das von %1. Punkte markieren die Abstände, bei denen das simultane 95-%-Konfidenzband die Null ausschließt.</translation>
    </message>
    <message>
        <source>F(%1, %2)</source>
        <translation>F(%1; %2)</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>Alle Gruppen</translation>
    </message>
    <message>
        <source>The other panels test each effect on the curve alone.</source>
        <translation>Die übrigen Teilbilder testen jeden Effekt allein an der Kurve.</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>The stream has ended.</source>
        <translation>Der Stream ist beendet.</translation>
    </message>
    <message>
        <source>The simulated camera is unplugged.</source>
        <translation>Die simulierte Kamera ist ausgesteckt.</translation>
    </message>
    <message>
        <source>The time lag, in frames,</source>
        <translation>Der Zeitversatz in Bildern</translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation>ohne Begründung</translation>
    </message>
    <message>
        <source>it has no %1</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>the laser is never on</source>
        <translation>der Laser ist nie an</translation>
    </message>
    <message>
        <source>no frame has two spatters</source>
        <translation>kein Bild hat zwei Spritzer</translation>
    </message>
    <message>
        <source>Its clip has no %1, so that cannot be the replicate.</source>
        <translation>Dem Clip fehlt die Angabe %1, daher kann sie nicht das Replikat sein.</translation>
    </message>
    <message>
        <source>A comparison needs at least two groups with usable clips.</source>
        <translation>Ein Vergleich braucht mindestens zwei Gruppen mit brauchbaren Clips.</translation>
    </message>
    <message>
        <source>%1 from frame %2</source>
        <translation>%1 ab Bild %2</translation>
    </message>
    <message>
        <source>No clip has a column &quot;%1&quot; to group by.</source>
        <translation>Kein Clip hat eine Spalte „%1“ zum Gruppieren.</translation>
    </message>
    <message>
        <source>The number of groups</source>
        <translation>Die Zahl der Gruppen</translation>
    </message>
    <message>
        <source>The calibrated threshold</source>
        <translation>Die kalibrierte Schwelle</translation>
    </message>
    <message>
        <source>The threshold, a fraction of full scale,</source>
        <translation>Die Schwelle als Anteil der Vollaussteuerung</translation>
    </message>
    <message>
        <source>The region&apos;s width</source>
        <translation>Die Breite des Ausschnitts</translation>
    </message>
    <message>
        <source>The region&apos;s height</source>
        <translation>Die Höhe des Ausschnitts</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 muss zwischen %2 und %3 liegen, ist aber %4.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>Dies ist ein Ordner oder Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>You have no permission to read this file.</source>
        <translation>Sie haben keine Leseberechtigung für diese Datei.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is a folder. Name a file to write.</source>
        <translation>Dies ist ein Ordner. Geben Sie eine Zieldatei an.</translation>
    </message>
    <message>
        <source>Its folder does not exist or cannot be written to.</source>
        <translation>Der Ordner fehlt oder ist nicht beschreibbar.</translation>
    </message>
    <message>
        <source>This is also an input, and would be lost. Choose another name.</source>
        <translation>Dies ist auch eine Eingabe und ginge verloren. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>This would become part of the folder being read. Choose another folder.</source>
        <translation>Dies würde Teil des gelesenen Ordners. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2.</source>
        <translation>„%1“ ist keiner der Werte %2.</translation>
    </message>
    <message>
        <source>This is not a %1 file.</source>
        <translation>Dies ist keine Datei vom Typ %1.</translation>
    </message>
    <message>
        <source>The disk is full: less than %1 MB is free.</source>
        <translation>Der Datenträger ist voll: Weniger als %1 MB sind frei.</translation>
    </message>
    <message>
        <source>This folder holds other files. Choose a new or empty one for the build.</source>
        <translation>Dieser Ordner enthält andere Dateien. Wählen Sie für den Baujob einen neuen oder leeren.</translation>
    </message>
    <message>
        <source>The disk is too slow, so some frames are not stored.</source>
        <translation>Der Datenträger ist zu langsam, daher werden einige Bilder nicht gespeichert.</translation>
    </message>
    <message>
        <source>The lowest energy density</source>
        <translation>Die niedrigste Energiedichte</translation>
    </message>
    <message>
        <source>Total length</source>
        <translation>Gesamtlänge</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Hull area</source>
        <translation>Hüllfläche</translation>
    </message>
    <message>
        <source>The number of sectors</source>
        <translation>Die Zahl der Sektoren</translation>
    </message>
    <message>
        <source>The number of rings</source>
        <translation>Die Zahl der Ringe</translation>
    </message>
    <message>
        <source>The number of cells (sectors × rings)</source>
        <translation>Die Zahl der Zellen (Sektoren × Ringe)</translation>
    </message>
    <message>
        <source>The window, in frames,</source>
        <translation>Das Fenster in Bildern</translation>
    </message>
    <message>
        <source>The longest scan jump, in milliseconds,</source>
        <translation>Der längste Scansprung in Millisekunden</translation>
    </message>
    <message>
        <source>Zone size</source>
        <translation>Zonengröße</translation>
    </message>
    <message>
        <source>The number of classes</source>
        <translation>Die Zahl der Klassen</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Variation over time</source>
        <translation>Zeitliche Schwankung</translation>
    </message>
    <message>
        <source>Spatter</source>
        <translation>Spritzer</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Direction from the zone</source>
        <translation>Richtung von der Zone</translation>
    </message>
    <message>
        <source>Direction (°)</source>
        <translation>Richtung (°)</translation>
    </message>
    <message>
        <source>Distance from the zone</source>
        <translation>Abstand zur Zone</translation>
    </message>
    <message>
        <source>Distance (px)</source>
        <translation>Abstand (px)</translation>
    </message>
    <message>
        <source>Sideways drift</source>
        <translation>Seitliche Drift</translation>
    </message>
    <message>
        <source>Streak length</source>
        <translation>Spurlänge</translation>
    </message>
    <message>
        <source>Length (px)</source>
        <translation>Länge (px)</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>Helligkeit</translation>
    </message>
    <message>
        <source>Brightness (% of full scale)</source>
        <translation>Helligkeit (% Aussteuerung)</translation>
    </message>
    <message>
        <source>Streak slope</source>
        <translation>Spurneigung</translation>
    </message>
    <message>
        <source>Slope (°)</source>
        <translation>Neigung (°)</translation>
    </message>
    <message>
        <source>K and hull</source>
        <translation>K und Hülle</translation>
    </message>
    <message>
        <source>K at a distance (px), and the hull&apos;s area</source>
        <translation>K bei Abstand (px) und Hüllfläche</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Hülle</translation>
    </message>
    <message>
        <source>Ejection rate</source>
        <translation>Auswurfrate</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Steepness</source>
        <translation>Steilheit</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>Lebensdauer</translation>
    </message>
    <message>
        <source>Spatter size</source>
        <translation>Spritzergröße</translation>
    </message>
    <message>
        <source>Area (px²)</source>
        <translation>Fläche (px²)</translation>
    </message>
    <message>
        <source>Peak (% of full scale)</source>
        <translation>Spitze (% Aussteuerung)</translation>
    </message>
    <message>
        <source>No clip has the label &quot;%1&quot;. The labels are: %2.</source>
        <translation>Kein Clip hat das Label „%1“. Die Labels sind: %2.</translation>
    </message>
    <message>
        <source>The number of folds</source>
        <translation>Die Zahl der Folds</translation>
    </message>
    <message>
        <source>This build exists, and only a live source can resume it. Choose a new folder.</source>
        <translation>Diesen Baujob gibt es schon, und nur eine Live-Quelle kann ihn fortsetzen. Wählen Sie einen neuen Ordner.</translation>
    </message>
    <message>
        <source>No clip has the label &quot;%1&quot;. There are: %2.</source>
        <translation>Kein Clip hat das Label „%1“. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>This build has no stored frames to replay.</source>
        <translation>Dieser Baujob hat keine gespeicherten Bilder zum Neubewerten.</translation>
    </message>
    <message>
        <source>The sensitivity</source>
        <translation>Die Empfindlichkeit</translation>
    </message>
    <message>
        <source>The number of layers to learn from</source>
        <translation>Die Zahl der Lernschichten</translation>
    </message>
    <message>
        <source>The disk budget in GB</source>
        <translation>Das Speicherlimit in GB</translation>
    </message>
    <message>
        <source>The number of parts</source>
        <translation>Die Zahl der Bauteile</translation>
    </message>
    <message>
        <source>The capture rate</source>
        <translation>Die Bildrate</translation>
    </message>
    <message>
        <source>The length of the machine&apos;s name</source>
        <translation>Die Länge des Maschinennamens</translation>
    </message>
    <message>
        <source>The file cannot be read or written: %1.</source>
        <translation>Die Datei kann nicht gelesen oder geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Its folder cannot be written to, so changes could not be saved.</source>
        <translation>Der Ordner ist nicht beschreibbar, Änderungen ließen sich also nicht speichern.</translation>
    </message>
    <message>
        <source>The range would overlap the one from frame %1.</source>
        <translation>Der Bereich würde den ab Bild %1 überlappen.</translation>
    </message>
    <message>
        <source>There is a class &quot;%1&quot; already.</source>
        <translation>Eine Klasse „%1“ gibt es bereits.</translation>
    </message>
    <message>
        <source>There is a file of this name already.</source>
        <translation>Eine Datei dieses Namens gibt es bereits.</translation>
    </message>
    <message>
        <source>This is not a Spatterscope project.</source>
        <translation>Dies ist kein Spatterscope-Projekt.</translation>
    </message>
    <message>
        <source>The project is open in another Spatterscope. Close it there first.</source>
        <translation>Das Projekt ist in einem anderen Spatterscope geöffnet. Schließen Sie es zuerst dort.</translation>
    </message>
    <message>
        <source>The bounds must be XMIN,XMAX,YMIN,YMAX, each maximum above its minimum.</source>
        <translation>Die Grenzen müssen XMIN,XMAX,YMIN,YMAX lauten, jedes Maximum über seinem Minimum.</translation>
    </message>
    <message>
        <source>The number of steps of K</source>
        <translation>Die Zahl der Schritte von K</translation>
    </message>
    <message>
        <source>The cell is empty.</source>
        <translation>Die Zelle ist leer.</translation>
    </message>
    <message>
        <source>These frames are also in an earlier row. Clips may not overlap.</source>
        <translation>Diese Bilder stehen auch in einer früheren Zeile. Clips dürfen sich nicht überlappen.</translation>
    </message>
    <message>
        <source>The table has no clips below its header.</source>
        <translation>Die Tabelle hat unter der Kopfzeile keine Clips.</translation>
    </message>
    <message>
        <source>%1 is a copy of %2, so the table names the same frames twice.</source>
        <translation>%1 ist eine Kopie von %2, die Tabelle nennt also dieselben Bilder zweimal.</translation>
    </message>
    <message>
        <source>This is not UTF-8 or UTF-16 text. Save it as &quot;CSV UTF-8&quot;.</source>
        <translation>Dies ist kein UTF-8- oder UTF-16-Text. Speichern Sie ihn als „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>Two columns are named &quot;%1&quot;.</source>
        <translation>Zwei Spalten heißen „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could hold a decimal mark or a thousands separator. Write numbers without thousands separators.</source>
        <translation>„%1“ kann ein Dezimal- oder ein Tausendertrennzeichen enthalten. Schreiben Sie Zahlen ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>Row %1, column &quot;%2&quot;: %3</source>
        <translation>Zeile %1, Spalte „%2“: %3</translation>
    </message>
    <message>
        <source>Its video format (%1) cannot be decoded.</source>
        <translation>Das Videoformat (%1) kann nicht dekodiert werden.</translation>
    </message>
    <message>
        <source>Its frames are compressed, or in a format (%1) that cannot be read. Export it uncompressed.</source>
        <translation>Die Bilder sind komprimiert oder in einem nicht lesbaren Format (%1). Exportieren Sie sie unkomprimiert.</translation>
    </message>
    <message>
        <source>Its frames are compressed. Save the recording as an uncompressed or raw cine.</source>
        <translation>Die Bilder sind komprimiert. Speichern Sie die Aufnahme als unkomprimierte oder Raw-Cine-Datei.</translation>
    </message>
    <message>
        <source>The bit depth</source>
        <translation>Die Bittiefe</translation>
    </message>
    <message>
        <source>Its first frame is damaged and cannot be decoded.</source>
        <translation>Das erste Bild ist beschädigt und kann nicht dekodiert werden.</translation>
    </message>
    <message>
        <source>The number of layers</source>
        <translation>Die Zahl der Schichten</translation>
    </message>
    <message>
        <source>The energy density</source>
        <translation>Die Energiedichte</translation>
    </message>
    <message>
        <source>The frames per layer</source>
        <translation>Die Zahl der Bilder je Schicht</translation>
    </message>
    <message>
        <source>The frames per gap</source>
        <translation>Die Zahl der Bilder je Pause</translation>
    </message>
    <message>
        <source>The first layer</source>
        <translation>Die erste Schicht</translation>
    </message>
    <message>
        <source>The ambient light</source>
        <translation>Das Umgebungslicht</translation>
    </message>
    <message>
        <source>The noise</source>
        <translation>Das Rauschen</translation>
    </message>
    <message>
        <source>The build&apos;s length in days</source>
        <translation>Die Dauer des Baujobs in Tagen</translation>
    </message>
    <message>
        <source>The recording is missing. Relink it.</source>
        <translation>Die Aufnahme fehlt. Verknüpfen Sie sie neu.</translation>
    </message>
    <message>
        <source>The file has changed since it was added. Relink the original, or add this one again to keep the labels.</source>
        <translation>Die Datei hat sich seit dem Hinzufügen geändert. Verknüpfen Sie das Original neu oder fügen Sie diese erneut hinzu, um die Labels zu behalten.</translation>
    </message>
    <message>
        <source>The model has no class &quot;%1&quot;. Its classes are: %2.</source>
        <translation>Das Modell hat keine Klasse „%1“. Seine Klassen sind: %2.</translation>
    </message>
    <message>
        <source>%1: %2 frames have more than %3 bright blobs and were not measured. If they are noise, raise the threshold.</source>
        <translation>%1: %2 Bilder haben mehr als %3 helle Blobs und wurden nicht gemessen. Ist das Rauschen, erhöhen Sie die Schwelle.</translation>
    </message>
    <message>
        <source>An index in a stored model&apos;s report</source>
        <translation>Ein Index im Bericht eines gespeicherten Modells</translation>
    </message>
    <message>
        <source>There are no labelled clips that show lasing from this camera. Add recordings and label them.</source>
        <translation>Von dieser Kamera gibt es keine gelabelten Clips mit Laserbetrieb. Fügen Sie Aufnahmen hinzu und labeln Sie sie.</translation>
    </message>
    <message>
        <source>All of its clips are excluded.</source>
        <translation>Alle zugehörigen Clips sind ausgeschlossen.</translation>
    </message>
    <message>
        <source>Figure %1. %2.</source>
        <translation>Abbildung %1. %2.</translation>
    </message>
    <message>
        <source>The part name &quot;%1&quot; is empty or used twice.</source>
        <translation>Der Teilename „%1“ ist leer oder doppelt vergeben.</translation>
    </message>
    <message>
        <source>%1 %2 lacks a group</source>
        <translation>in %1 %2 fehlt eine Gruppe</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>specimen</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>build</source>
        <translation>Baujob</translation>
    </message>
    <message>
        <source>clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Frames of %1 × %2 are not within the limits of 1 to %3 pixels a side and %4 megapixels.</source>
        <translation>Bilder von %1 × %2 liegen außerhalb der Grenzen von 1 bis %3 Pixeln je Seite und %4 Megapixeln.</translation>
    </message>
    <message>
        <source>streaks at %1 fps</source>
        <translation>Leuchtspuren bei %1 fps</translation>
    </message>
    <message>
        <source>dots at %1 fps</source>
        <translation>Punkte bei %1 fps</translation>
    </message>
    <message>
        <source>This is neither a file nor a stream address. Expected SCHEME://HOST/PATH, with one of the schemes %1.</source>
        <translation>Dies ist weder eine Datei noch eine Stream-Adresse. Erwartet wird SCHEMA://HOST/PFAD mit einem der Schemata %1.</translation>
    </message>
    <message>
        <source>The file contains no certificate in PEM format.</source>
        <translation>Die Datei enthält kein Zertifikat im PEM-Format.</translation>
    </message>
    <message>
        <source>The frame rate has risen from %1 to %2 fps.</source>
        <translation>Die Bildrate ist von %1 auf %2 fps gestiegen.</translation>
    </message>
    <message>
        <source>No USB3 Vision camera has this ID. Select a GigE Vision camera by its IPv4 address, which a search for GenICam cameras shows.</source>
        <translation>Keine USB3-Vision-Kamera hat diese ID. Wählen Sie eine GigE-Vision-Kamera über ihre IPv4-Adresse, die eine Suche nach GenICam-Kameras anzeigt.</translation>
    </message>
    <message>
        <source>%1 × %2 px, %3 bits, %4 fps</source>
        <translation>%1 × %2 px, %3 Bit, %4 fps</translation>
    </message>
    <message>
        <source>The camera now sends %1; expected %2. Restore these settings.</source>
        <translation>Die Kamera sendet jetzt %1; erwartet: %2. Stellen Sie diese Einstellungen wieder her.</translation>
    </message>
    <message>
        <source>The camera has no control &quot;%1&quot;.</source>
        <translation>Die Kamera hat keine Einstellung „%1“.</translation>
    </message>
    <message>
        <source>The value %1 of the control &quot;%2&quot; is outside the camera&apos;s range of %3 to %4.</source>
        <translation>Der Wert %1 der Einstellung „%2“ liegt außerhalb des Kamerabereichs von %3 bis %4.</translation>
    </message>
    <message>
        <source>The camera sent no complete frame within the timeout of %1 s.</source>
        <translation>Die Kamera hat innerhalb des Zeitlimits von %1 s kein vollständiges Bild gesendet.</translation>
    </message>
    <message>
        <source>The stream redirects more than %1 times.</source>
        <translation>Der Stream leitet mehr als %1-mal um.</translation>
    </message>
    <message>
        <source>The host name cannot be resolved.</source>
        <translation>Der Hostname kann nicht aufgelöst werden.</translation>
    </message>
    <message>
        <source>The TLS connection failed. The server&apos;s certificate must be trusted, unexpired and issued for the host in the address. To trust a self-signed certificate, select its file under Certificates or with --stream-ca.</source>
        <translation>Die TLS-Verbindung ist fehlgeschlagen. Das Zertifikat des Servers muss vertrauenswürdig, gültig und für den Host der Adresse ausgestellt sein. Um einem selbstsignierten Zertifikat zu vertrauen, wählen Sie seine Datei unter Zertifikate oder mit --stream-ca.</translation>
    </message>
    <message>
        <source>The driver rejected %1: %2.</source>
        <translation>Der Treiber hat %1 abgelehnt: %2.</translation>
    </message>
    <message>
        <source>The camera ignored %1 = %2. Automatic control would hide what is measured.</source>
        <translation>Die Kamera hat %1 = %2 ignoriert. Die Automatik würde verdecken, was gemessen wird.</translation>
    </message>
    <message>
        <source>Each %1 belongs to one group, so a lasting difference from one %1 to the next counts as one between groups, and p can be far too small. Choose the %1 as the replicate to rule that out.</source>
        <translation>Jede Einheit (%1) gehört zu einer Gruppe. Ein bleibender Unterschied von %1 zu %1 zählt daher als Gruppenunterschied, und p kann viel zu klein sein. Wählen Sie %1 als Replikat, um das auszuschließen.</translation>
    </message>
    <message>
        <source>Spatterscope model</source>
        <translation>Spatterscope-Modell</translation>
    </message>
    <message>
        <source>Spatterscope reference</source>
        <translation>Spatterscope-Referenz</translation>
    </message>
    <message>
        <source>This file exists and is not of the output&apos;s type (%1), so it is not replaced. Choose another name.</source>
        <translation>Diese Datei existiert und hat nicht den Typ der Ausgabe (%1), daher wird sie nicht ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The file is empty, so the build&apos;s log and alarms are lost. Restore it from a copy.</source>
        <translation>Die Datei ist leer; Protokoll und Alarme des Baujobs sind verloren. Stellen Sie sie aus einer Kopie wieder her.</translation>
    </message>
    <message>
        <source>The row of this alarm is damaged; its details are lost.</source>
        <translation>Der Datensatz dieses Alarms ist beschädigt; seine Einzelheiten sind verloren.</translation>
    </message>
    <message>
        <source>frame rate (%1 and %2 fps)</source>
        <translation>der Bildrate (%1 und %2 fps)</translation>
    </message>
    <message>
        <source>bit depth (%1 and %2 bits)</source>
        <translation>der Bittiefe (%1 und %2 Bit)</translation>
    </message>
    <message>
        <source>brightness (the heated zone peaks at %1 and %2 gray levels)</source>
        <translation>der Helligkeit (Spitze der Prozesszone bei %1 und %2 Graustufen)</translation>
    </message>
    <message>
        <source>background brightness (gray levels %1 and %2)</source>
        <translation>der Hintergrundhelligkeit (Grauwerte %1 und %2)</translation>
    </message>
    <message>
        <source>sensor noise (%1 and %2 gray levels)</source>
        <translation>der Stärke des Sensorrauschens (%1 und %2 Graustufen)</translation>
    </message>
    <message>
        <source>sharpness (edge slopes of %1 and %2 per pixel)</source>
        <translation>der Schärfe (Kantensteilheit %1 und %2 je Pixel)</translation>
    </message>
    <message>
        <source>%1 The replay skips its frames, from build time %2, and any alarm in them.</source>
        <translation>%1 Die Neubewertung überspringt ihre Bilder ab Bauzeit %2 und jeden Alarm darin.</translation>
    </message>
    <message>
        <source>%1: The frames from build time %2 to %3 are not stored, so the replay skips any alarm in them.</source>
        <translation>%1: Die Bilder von Bauzeit %2 bis %3 sind nicht gespeichert, daher überspringt die Neubewertung jeden Alarm darin.</translation>
    </message>
    <message>
        <source>The connection to the MQTT broker failed: %1.</source>
        <translation>Die Verbindung zum MQTT-Broker ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>The MQTT broker refused the login. %1</source>
        <translation>Der MQTT-Broker hat die Anmeldung abgelehnt. %1</translation>
    </message>
    <message>
        <source>The TLS connection to the MQTT broker failed: %1.</source>
        <translation>Die TLS-Verbindung zum MQTT-Broker ist fehlgeschlagen: %1.</translation>
    </message>
    <message>
        <source>The MQTT broker did not respond within the timeout of %1 s.</source>
        <translation>Der MQTT-Broker hat nicht innerhalb des Timeouts von %1 s geantwortet.</translation>
    </message>
    <message>
        <source>The host name of the MQTT broker cannot be resolved.</source>
        <translation>Der Hostname des MQTT-Brokers kann nicht aufgelöst werden.</translation>
    </message>
    <message>
        <source>The MQTT broker closed the connection.</source>
        <translation>Der MQTT-Broker hat die Verbindung geschlossen.</translation>
    </message>
    <message>
        <source>The file is damaged: its setting &quot;%1&quot; cannot be read.</source>
        <translation>Die Datei ist beschädigt: Ihre Einstellung „%1“ ist nicht lesbar.</translation>
    </message>
    <message>
        <source>The project is damaged: the columns of a label or class cannot be read.</source>
        <translation>Das Projekt ist beschädigt: Die Spalten eines Labels oder einer Klasse sind nicht lesbar.</translation>
    </message>
    <message>
        <source>Its lock file cannot be written. The disk may be full or read-only.</source>
        <translation>Die Sperrdatei kann nicht geschrieben werden. Der Datenträger ist möglicherweise voll oder schreibgeschützt.</translation>
    </message>
    <message>
        <source>%1 is held by %2, and expires at most %3 s after that process ends.</source>
        <translation>%1 ist durch %2 belegt und verfällt spätestens %3 s nach dem Ende dieses Prozesses.</translation>
    </message>
    <message>
        <source>The file has been taken over by %1. Close it, and open it again.</source>
        <translation>Die Datei wurde durch %1 übernommen. Schließen Sie sie und öffnen Sie sie erneut.</translation>
    </message>
    <message>
        <source>process %1 on the computer &quot;%2&quot;</source>
        <translation>Prozess %1 auf dem Computer „%2“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be %2 or %3. Write the name in its exact letter case.</source>
        <translation>„%1“ kann %2 oder %3 sein. Schreiben Sie den Namen in genauer Groß- und Kleinschreibung.</translation>
    </message>
    <message>
        <source>The quote in %1 is not closed.</source>
        <translation>Das Anführungszeichen in %1 wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither yes nor no. Write yes or no.</source>
        <translation>„%1“ bedeutet weder ja noch nein. Schreiben Sie ja oder nein.</translation>
    </message>
    <message>
        <source>Row %1 has more cells than the limit of %2.</source>
        <translation>Zeile %1 hat mehr Zellen als die erlaubten %2.</translation>
    </message>
    <message>
        <source>The file changed while it was being read. Open it again.</source>
        <translation>Die Datei wurde während des Lesens geändert. Öffnen Sie sie erneut.</translation>
    </message>
    <message>
        <source>A quote in row %1 is closed only in a later row. Close it or remove it.</source>
        <translation>Ein Anführungszeichen in Zeile %1 wird erst in einer späteren Zeile geschlossen. Schließen oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>The file could not be read: %1. Check its drive or network connection, and try again.</source>
        <translation>Die Datei konnte nicht gelesen werden: %1. Prüfen Sie das Laufwerk oder die Netzwerkverbindung und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The number of channels</source>
        <translation>Die Anzahl der Kanäle</translation>
    </message>
    <message>
        <source>The array has the shape (%1); expected (frames, rows, columns), optionally with an axis of up to 4 channels after the frames or last.</source>
        <translation>Das Array hat die Form (%1); erwartet wird (Bilder, Zeilen, Spalten), optional mit einer Achse von bis zu 4 Kanälen nach den Bildern oder am Ende.</translation>
    </message>
    <message>
        <source>This HDF5 file cannot be opened. It is damaged, or a program is still writing it.</source>
        <translation>Diese HDF5-Datei lässt sich nicht öffnen. Sie ist beschädigt, oder ein Programm schreibt sie noch.</translation>
    </message>
    <message>
        <source>The dataset &quot;%1&quot; only refers to other files. Open those instead.</source>
        <translation>Das Dataset „%1“ verweist nur auf andere Dateien. Öffnen Sie diese.</translation>
    </message>
    <message>
        <source>The dataset &quot;%1&quot; needs the HDF5 filter %2 (%3). Install its plugin, or save the dataset with gzip compression.</source>
        <translation>Das Dataset „%1“ benötigt den HDF5-Filter %2 (%3). Installieren Sie sein Plugin, oder speichern Sie das Dataset mit gzip-Kompression.</translation>
    </message>
    <message>
        <source>The groups of this HDF5 file are damaged.</source>
        <translation>Die Gruppen dieser HDF5-Datei sind beschädigt.</translation>
    </message>
    <message>
        <source>Its pixels are not square (width / height = %1). The frames are resampled to square pixels.</source>
        <translation>Die Pixel sind nicht quadratisch (Breite / Höhe = %1). Die Bilder werden auf quadratische Pixel umgerechnet.</translation>
    </message>
    <message>
        <source>The numbers in the names are unevenly spaced. The images are read as consecutive frames.</source>
        <translation>Die Nummern in den Namen haben ungleiche Abstände. Die Bilder werden als aufeinanderfolgend gelesen.</translation>
    </message>
    <message>
        <source>The numbering has gaps, the first after %1. Missing frames: %2. The other frames keep their times.</source>
        <translation>Die Nummerierung hat Lücken, die erste nach %1. Fehlende Bilder: %2. Die übrigen Bilder behalten ihre Zeiten.</translation>
    </message>
    <message>
        <source>The array has the dtype %1; expected integers or floats of up to 64 bits.</source>
        <translation>Das Array hat den dtype %1; erwartet werden Ganz- oder Gleitkommazahlen mit bis zu 64 Bit.</translation>
    </message>
    <message>
        <source>An array in Fortran order may have at most 1 GB. Save it again with numpy.ascontiguousarray.</source>
        <translation>Ein Array in Fortran-Reihenfolge darf höchstens 1 GB groß sein. Speichern Sie es erneut mit numpy.ascontiguousarray.</translation>
    </message>
    <message>
        <source>There are %1 channels or series (%2), and number %3 is read. Select another above the video, or with the command &quot;channel&quot;.</source>
        <translation>Es gibt %1 Kanäle oder Serien (%2); gelesen wird Nummer %3. Wählen Sie über dem Video oder mit dem Befehl „channel“ eine andere.</translation>
    </message>
    <message>
        <source>There is no channel %1; the last one is %2. Select another with the command &quot;channel&quot;, or delete the video&apos;s .channel file.</source>
        <translation>Es gibt keinen Kanal %1; der letzte ist %2. Wählen Sie mit dem Befehl „channel“ einen anderen, oder löschen Sie die .channel-Datei des Videos.</translation>
    </message>
    <message>
        <source>This is a ZIP archive, such as NumPy&apos;s .npz. Unzip it and open its contents.</source>
        <translation>Dies ist ein ZIP-Archiv, etwa eine .npz-Datei von NumPy. Entpacken Sie es und öffnen Sie den Inhalt.</translation>
    </message>
    <message>
        <source>Only this file is read. If it and %1 are parts of one recording, open their directory to read all of it.</source>
        <translation>Nur diese Datei wird gelesen. Falls sie und %1 Teile einer Aufnahme sind, öffnen Sie ihr Verzeichnis, um alles zu lesen.</translation>
    </message>
    <message>
        <source>%1 of its %2 frames repeat the previous one, as after a rate conversion. They are skipped, and frame numbers count only the others.</source>
        <translation>%1 von %2 Bildern wiederholen das vorherige, wie nach einer Umrechnung der Bildrate. Sie werden übersprungen, und die Bildnummern zählen nur die übrigen.</translation>
    </message>
    <message>
        <source>It is HDR video. It is converted to standard dynamic range, with white at 203 cd/m²; anything brighter is saturated.</source>
        <translation>Dies ist ein HDR-Video. Es wird in den Standard-Dynamikumfang mit Weiß bei 203 cd/m² umgerechnet; alles Hellere ist gesättigt.</translation>
    </message>
    <message>
        <source>It plays at %1 fps, but its metadata give a capture rate of %2 fps, which is used unless you set another.</source>
        <translation>Die Aufnahme läuft mit %1 fps, aber ihre Metadaten nennen eine Aufnahmerate von %2 fps. Diese gilt, sofern Sie keine andere festlegen.</translation>
    </message>
    <message>
        <source>%1 × %2 px, %3 bits, %4 fps, %5 channels</source>
        <translation>%1 × %2 px, %3 Bit, %4 fps, %5 Kanäle</translation>
    </message>
    <message>
        <source>This file has %1, but the first in its directory has %2, so they are not parts of one recording. Open each file separately.</source>
        <translation>Diese Datei hat %1, die erste im Verzeichnis aber %2; sie sind also keine Teile einer Aufnahme. Öffnen Sie jede Datei einzeln.</translation>
    </message>
    <message>
        <source>%1 does not directly follow %2: either a part is missing, or they are separate recordings. Restore the part, or open each file separately.</source>
        <translation>%1 folgt nicht direkt auf %2: Entweder fehlt ein Teil, oder es sind getrennte Aufnahmen. Stellen Sie den Teil wieder her, oder öffnen Sie jede Datei einzeln.</translation>
    </message>
    <message>
        <source>The %1 files %2 are read as consecutive parts of one recording.</source>
        <translation>Die %1 Dateien %2 werden als aufeinanderfolgende Teile einer Aufnahme gelesen.</translation>
    </message>
    <message>
        <source>The number of frames</source>
        <translation>Die Anzahl der Bilder</translation>
    </message>
    <message>
        <source>Samples of %1 bits in TIFF sample format %2 cannot be read. Save them as 8-bit or 16-bit integers, or as floats.</source>
        <translation>Werte mit %1 Bit im TIFF-Sample-Format %2 sind nicht lesbar. Speichern Sie sie als Ganzzahlen mit 8 oder 16 Bit oder als Gleitkommazahlen.</translation>
    </message>
    <message>
        <source>The number of samples per pixel</source>
        <translation>Die Anzahl der Werte je Pixel</translation>
    </message>
    <message>
        <source>TIFF compression %1 is not supported. Save the file uncompressed.</source>
        <translation>Die TIFF-Kompression %1 wird nicht unterstützt. Speichern Sie die Datei unkomprimiert.</translation>
    </message>
    <message>
        <source>The array seems to have the shape (rows, columns, frames), which may have at most 1 GB. Save it as (frames, rows, columns, 1).</source>
        <translation>Das Array scheint die Form (Zeilen, Spalten, Bilder) zu haben, die höchstens 1 GB groß sein darf. Speichern Sie es als (Bilder, Zeilen, Spalten, 1).</translation>
    </message>
    <message>
        <source>The array is read as (rows, columns, frames), because its motion lies along the last axis. If that is wrong, save it as (frames, rows, columns, 1).</source>
        <translation>Das Array wird als (Zeilen, Spalten, Bilder) gelesen, weil seine Bewegung auf der letzten Achse liegt. Ist das falsch, speichern Sie es als (Bilder, Zeilen, Spalten, 1).</translation>
    </message>
    <message>
        <source>The files have channels of their own, of which &quot;%1&quot; is read. To select another, move this series into a directory of its own.</source>
        <translation>Die Dateien haben eigene Kanäle, von denen „%1“ gelesen wird. Um einen anderen zu wählen, verschieben Sie diese Serie in ein eigenes Verzeichnis.</translation>
    </message>
    <message>
        <source>all images</source>
        <translation>alle Bilder</translation>
    </message>
    <message>
        <source>The images are read, not the recording %1 beside them. Open that file to read it.</source>
        <translation>Gelesen werden die Bilder, nicht die Aufnahme %1 daneben. Öffnen Sie diese Datei, um sie zu lesen.</translation>
    </message>
    <message>
        <source>Frame %1 is missing, or damaged and cannot be decoded.</source>
        <translation>Bild %1 fehlt, oder es ist beschädigt und lässt sich nicht dekodieren.</translation>
    </message>
    <message>
        <source>%1: Rows are damaged or missing (%2), so alarms and figures may be incomplete. Restore the file from a copy.</source>
        <translation>%1: Datensätze sind beschädigt oder fehlen (%2), daher können Alarme und Kennzahlen unvollständig sein. Stellen Sie die Datei aus einer Kopie wieder her.</translation>
    </message>
    <message>
        <source>%1: %2 frames are damaged or absent, and count as missing.</source>
        <translation>%1: %2 Bilder sind beschädigt oder nicht vorhanden und gelten als fehlend.</translation>
    </message>
    <message>
        <source>%1: Both %2 and %3 could be this recording. Relink from a folder that holds only one.</source>
        <translation>%1: Sowohl %2 als auch %3 kann diese Aufnahme sein. Verknüpfen Sie sie aus einem Ordner neu, der nur eine davon enthält.</translation>
    </message>
    <message>
        <source>Its frames are numbered differently than when it was labelled with Spatterscope 0.1. Add it again to keep the labels, then check their frames.</source>
        <translation>Ihre Bilder sind anders nummeriert als beim Labeln mit Spatterscope 0.1. Fügen Sie sie erneut hinzu, um die Labels zu behalten, und prüfen Sie dann deren Bilder.</translation>
    </message>
    <message>
        <source>%1: The threshold %2 leaves no heated zone in %3 of %4 frames, so they count as laser off. The background is at gray level %5, and the automatic threshold at %6.</source>
        <translation>%1: Die Schwelle %2 lässt in %3 von %4 Bildern keine Prozesszone übrig, daher gelten sie als „Laser aus“. Der Hintergrund liegt beim Grauwert %5, die automatische Schwelle bei %6.</translation>
    </message>
    <message>
        <source>The report&apos;s file name must end in .pdf or .html.</source>
        <translation>Der Dateiname des Berichts muss auf .pdf oder .html enden.</translation>
    </message>
    <message>
        <source>There are only %1 s of lasing; a reference requires at least %2 s. %3 exposures of 1 s each, in several scan directions, are recommended.</source>
        <translation>Es gibt nur %1 s Laserbetrieb; eine Referenz benötigt mindestens %2 s. Empfohlen sind %3 Belichtungen von je 1 s in mehreren Scanrichtungen.</translation>
    </message>
    <message>
        <source>The reference was created from simulated video and is not valid for a real camera.</source>
        <translation>Die Referenz wurde aus simuliertem Video erstellt und gilt nicht für eine echte Kamera.</translation>
    </message>
    <message>
        <source>The reference&apos;s frame size is %1 × %2 px, but the source&apos;s is %3 × %4 px. Create a reference with this camera setup.</source>
        <translation>Die Bildgröße der Referenz ist %1 × %2 px, die der Quelle aber %3 × %4 px. Erstellen Sie eine Referenz mit diesem Kameraaufbau.</translation>
    </message>
    <message>
        <source>The reference&apos;s capture rate is %1 fps, but the source&apos;s is %2 fps. Create a reference with this camera setup.</source>
        <translation>Die Bildrate der Referenz ist %1 fps, die der Quelle aber %2 fps. Erstellen Sie eine Referenz mit diesem Kameraaufbau.</translation>
    </message>
    <message>
        <source>The capture rate is unknown, but monitoring requires it. Set it with the rate command, or in Monitor.</source>
        <translation>Die Bildrate ist unbekannt, wird aber für die Überwachung benötigt. Legen Sie sie mit dem Befehl rate oder unter „Monitor“ fest.</translation>
    </message>
    <message>
        <source>The file contains no complete frame.</source>
        <translation>Die Datei enthält kein vollständiges Bild.</translation>
    </message>
    <message>
        <source>The device does not support video capture.</source>
        <translation>Das Gerät unterstützt keine Videoaufnahme.</translation>
    </message>
    <message>
        <source>The pixel format 0x%1 cannot be converted to gray levels.</source>
        <translation>Das Pixelformat 0x%1 lässt sich nicht in Grauwerte umwandeln.</translation>
    </message>
    <message>
        <source>The camera offers no supported pixel format. Expected unpacked Mono8 to Mono16, or 8-bit Bayer.</source>
        <translation>Die Kamera bietet kein unterstütztes Pixelformat. Erwartet wird ungepacktes Mono8 bis Mono16 oder 8-Bit-Bayer.</translation>
    </message>
    <message>
        <source>The camera&apos;s pixel format cannot be converted to gray levels.</source>
        <translation>Das Pixelformat der Kamera lässt sich nicht in Grauwerte umwandeln.</translation>
    </message>
    <message>
        <source>The frame timestamps give a frame rate of %1 fps; expected a finite value above 0.</source>
        <translation>Die Zeitstempel der Bilder ergeben eine Bildrate von %1 fps; erwartet wird ein endlicher Wert über 0.</translation>
    </message>
    <message>
        <source>The device offers no supported pixel format.</source>
        <translation>Das Gerät bietet kein unterstütztes Pixelformat.</translation>
    </message>
    <message>
        <source>No test is possible: the replicates within each group are identical. Check for duplicate clips.</source>
        <translation>Kein Test möglich: Die Replikate jeder Gruppe sind identisch. Prüfen Sie auf doppelte Clips.</translation>
    </message>
    <message>
        <source>too few consecutive frames have two spatters</source>
        <translation>zu wenige Bilder in Folge haben zwei Spritzer</translation>
    </message>
    <message>
        <source>Excluded because a group is missing: %1 %2.</source>
        <translation>Ausgeschlossen, da eine Gruppe fehlt: %1 %2.</translation>
    </message>
    <message>
        <source>The reference &quot;%1&quot; is not a group with usable clips. The groups are: %2.</source>
        <translation>Die Referenz „%1“ ist keine Gruppe mit brauchbaren Clips. Die Gruppen sind: %2.</translation>
    </message>
    <message>
        <source>%1 frames have fewer than two spatters, or lack the preceding frames that the time lag requires. They are included in the counts, but not in the curves.</source>
        <translation>%1 Bildern fehlen zwei Spritzer oder die für den Zeitversatz nötigen Vorgängerbilder. Sie gehen in die Anzahl ein, nicht in die Kurven.</translation>
    </message>
    <message>
        <source>%1 frames have fewer than two spatters. They are included in the counts, but not in the curves.</source>
        <translation>%1 Bilder haben weniger als zwei Spritzer. Sie gehen in die Anzahl ein, nicht in die Kurven.</translation>
    </message>
    <message>
        <source>The clips have different frame rates, from %1 to %2 fps. If the exposure times also differ, that alone can cause a difference between the groups.</source>
        <translation>Die Clips haben verschiedene Bildraten, von %1 bis %2 fps. Sind auch die Belichtungszeiten verschieden, kann schon das einen Unterschied zwischen den Gruppen verursachen.</translation>
    </message>
    <message>
        <source>No test is possible: group %1 has only one replicate (%2), so the group effect is confounded with that replicate. Record at least two for each group, or choose the layer as the replicate for a result that applies only to those recorded.</source>
        <translation>Kein Test möglich: Gruppe %1 hat nur ein Replikat (%2), daher lässt sich der Effekt der Gruppe nicht von dem des Replikats trennen. Nehmen Sie mindestens zwei je Gruppe auf, oder wählen Sie die Schicht als Replikat für ein Ergebnis, das nur für die aufgenommenen gilt.</translation>
    </message>
    <message>
        <source>No test is possible: group %1 has only one replicate (%2). The frames of one clip are not independent replicates. Record at least two for each group, or exclude this group.</source>
        <translation>Kein Test möglich: Gruppe %1 hat nur ein Replikat (%2). Die Bilder eines Clips sind keine unabhängigen Replikate. Nehmen Sie mindestens zwei je Gruppe auf oder schließen Sie diese Gruppe aus.</translation>
    </message>
    <message>
        <source>Excluded (%1): %2.</source>
        <translation>Ausgeschlossen (%1): %2.</translation>
    </message>
    <message>
        <source>Trajectories need a high-speed camera, which shows each spatter as a point in many frames.</source>
        <translation>Flugbahnen erfordern eine Hochgeschwindigkeitskamera, die jeden Spritzer in vielen Bildern als Punkt zeigt.</translation>
    </message>
    <message>
        <source>%1 has fewer than %2 complete trajectories. Exclude it, or record for longer or at a higher frame rate.</source>
        <translation>%1 hat weniger als %2 vollständige Flugbahnen. Schließen Sie den Clip aus oder nehmen Sie länger oder mit höherer Bildrate auf.</translation>
    </message>
    <message>
        <source>The file size (%1 bytes) exceeds the limit of %2 MB.</source>
        <translation>Die Dateigröße (%1 Bytes) überschreitet die Grenze von %2 MB.</translation>
    </message>
    <message>
        <source>The frame size is %1, but the model or the other clips have %2. Distances in pixels are comparable only within one camera set-up.</source>
        <translation>Die Bildgröße ist %1, das Modell oder die anderen Clips haben aber %2. Abstände in Pixeln sind nur innerhalb eines Kameraaufbaus vergleichbar.</translation>
    </message>
    <message>
        <source>The calibrated radius of the heated zone</source>
        <translation>Der kalibrierte Radius der Prozesszone</translation>
    </message>
    <message>
        <source>The number of masks</source>
        <translation>Die Anzahl der Masken</translation>
    </message>
    <message>
        <source>The position of a mask or crop</source>
        <translation>Die Position einer Maske oder des Ausschnitts</translation>
    </message>
    <message>
        <source>The size of a mask or crop</source>
        <translation>Die Größe einer Maske oder des Ausschnitts</translation>
    </message>
    <message>
        <source>The crop at %1, %2 lies outside the frame of %3 × %4 px.</source>
        <translation>Der Ausschnitt bei %1, %2 liegt außerhalb des Bildes von %3 × %4 px.</translation>
    </message>
    <message>
        <source>The minimum spatter area</source>
        <translation>Die minimale Spritzerfläche</translation>
    </message>
    <message>
        <source>The maximum spatter area</source>
        <translation>Die maximale Spritzerfläche</translation>
    </message>
    <message>
        <source>A newer version of Spatterscope wrote this file (format version %1; supported up to %2). Update Spatterscope to open it.</source>
        <translation>Diese Datei stammt von einer neueren Version von Spatterscope (Formatversion %1; unterstützt bis %2). Aktualisieren Sie Spatterscope, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>The file is damaged or truncated: its checksum does not match. Restore it from a backup, or create it again.</source>
        <translation>Die Datei ist beschädigt oder unvollständig: Die Prüfsumme stimmt nicht. Stellen Sie sie aus einer Sicherung wieder her oder erstellen Sie sie neu.</translation>
    </message>
    <message>
        <source>Mean orientation</source>
        <translation>Mittlere Orientierung</translation>
    </message>
    <message>
        <source>Segment count</source>
        <translation>Segmentanzahl</translation>
    </message>
    <message>
        <source>Length SD</source>
        <translation>SD der Länge</translation>
    </message>
    <message>
        <source>Orientation SD</source>
        <translation>SD der Orientierung</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>Flugbahn</translation>
    </message>
    <message>
        <source>This folder cannot be created.</source>
        <translation>Dieser Ordner kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>This is not the folder of a monitored build: build.sqlite is missing.</source>
        <translation>Dies ist kein Ordner eines überwachten Baujobs: build.sqlite fehlt.</translation>
    </message>
    <message>
        <source>This is not a build database, or its header is damaged.</source>
        <translation>Dies ist keine Baujob-Datenbank, oder ihr Header ist beschädigt.</translation>
    </message>
    <message>
        <source>Another Spatterscope process is monitoring this build.</source>
        <translation>Ein anderer Spatterscope-Prozess überwacht diesen Baujob.</translation>
    </message>
    <message>
        <source>The %1 JPEG images cannot be muxed into a Matroska video.</source>
        <translation>Die %1 JPEG-Bilder lassen sich nicht in ein Matroska-Video schreiben.</translation>
    </message>
    <message>
        <source>Invalid frame chunk: the frame count is %1 and the capture rate is %2 fps; both must be positive.</source>
        <translation>Ungültiger Bildblock: Die Bildanzahl ist %1 und die Bildrate %2 fps; beide müssen positiv sein.</translation>
    </message>
    <message>
        <source>The stored calibration is damaged: the field &quot;%1&quot; is invalid.</source>
        <translation>Die gespeicherte Kalibrierung ist beschädigt: Das Feld „%1“ ist ungültig.</translation>
    </message>
    <message>
        <source>Invalid matrix size: %1 bytes; expected a positive multiple of %2 bytes.</source>
        <translation>Ungültige Matrixgröße: %1 Bytes; erwartet wurde ein positives Vielfaches von %2 Bytes.</translation>
    </message>
    <message>
        <source>Invalid matrix row count: %1; expected %2.</source>
        <translation>Ungültige Zeilenzahl der Matrix: %1; erwartet: %2.</translation>
    </message>
    <message>
        <source>Invalid random forest: expected trees for %1 features and %2 classes.</source>
        <translation>Ungültiger Random Forest: Erwartet wurden Bäume für %1 Merkmale und %2 Klassen.</translation>
    </message>
    <message>
        <source>The model was trained on the simulator and cannot be applied to real videos. Train a model on your own clips.</source>
        <translation>Das Modell wurde mit dem Simulator trainiert und ist nicht auf echte Videos anwendbar. Trainieren Sie ein Modell mit Ihren eigenen Clips.</translation>
    </message>
    <message>
        <source>A one-class model is trained on good clips only. Specify which of these labels are good: %1.</source>
        <translation>Ein Ein-Klassen-Modell wird nur mit guten Clips trainiert. Geben Sie an, welche dieser Labels gut sind: %1.</translation>
    </message>
    <message>
        <source>Training requires clips of at least two classes; found %1. To train on good clips only, use a one-class model.</source>
        <translation>Das Training erfordert Clips aus mindestens zwei Klassen; gefunden: %1. Verwenden Sie ein Ein-Klassen-Modell, um nur mit guten Clips zu trainieren.</translation>
    </message>
    <message>
        <source>Class &quot;%1&quot; has no training clip with %2 consecutive laser-on frames. Label more frames, or choose a shorter window.</source>
        <translation>Die Klasse „%1“ hat keinen Trainingsclip mit %2 aufeinanderfolgenden Bildern mit eingeschaltetem Laser. Labeln Sie mehr Bilder oder wählen Sie ein kürzeres Fenster.</translation>
    </message>
    <message>
        <source>Confounded: classes &quot;%1&quot; and &quot;%2&quot; differ in %3, so the accuracy may reflect the capture conditions and not the process. Record all classes with the same camera settings and lighting.</source>
        <translation>Konfundiert: Die Klassen „%1“ und „%2“ unterscheiden sich in %3. Die Genauigkeit kann daher auf den Aufnahmebedingungen statt auf dem Prozess beruhen. Nehmen Sie alle Klassen mit denselben Kameraeinstellungen und derselben Beleuchtung auf.</translation>
    </message>
    <message>
        <source>%1: The clip from frame %2 has no full window of laser-on frames and was excluded.</source>
        <translation>%1: Der Clip ab Bild %2 hat kein volles Fenster aus Bildern mit eingeschaltetem Laser und wurde ausgeschlossen.</translation>
    </message>
    <message>
        <source>Class &quot;%1&quot; has only one clip, so it cannot be validated on unseen data. Add clips from other layers.</source>
        <translation>Die Klasse „%1“ hat nur einen Clip und lässt sich daher nicht an neuen Daten validieren. Fügen Sie Clips aus anderen Schichten hinzu.</translation>
    </message>
    <message>
        <source>Class &quot;%1&quot; was recorded at one position on the build plate (specimen %2), so the model may learn the position and not the process. Record it at other positions too.</source>
        <translation>Die Klasse „%1“ wurde nur an einer Position der Bauplatte aufgenommen (Probe %2). Das Modell lernt daher womöglich die Position statt des Prozesses. Nehmen Sie sie auch an anderen Positionen auf.</translation>
    </message>
    <message>
        <source>There are too few clips to hold out a test set, so the accuracy of the grid search&apos;s best model is probably overestimated.</source>
        <translation>Es gibt zu wenige Clips für eine eigene Testmenge. Die Genauigkeit des besten Modells der Rastersuche ist daher wahrscheinlich überschätzt.</translation>
    </message>
    <message>
        <source>Discriminant analysis supports up to %1 features; the feature count is %2. Choose the physical features, fewer cells or another model type.</source>
        <translation>Die Diskriminanzanalyse unterstützt bis zu %1 Merkmale; es sind %2. Wählen Sie die physikalischen Merkmale, weniger Zellen oder einen anderen Modelltyp.</translation>
    </message>
    <message>
        <source>This build was started without a model, or with a model that has different classes. Resume it with its original model setting, or choose a new folder.</source>
        <translation>Dieser Baujob wurde ohne Modell oder mit einem Modell mit anderen Klassen gestartet. Setzen Sie ihn mit der ursprünglichen Modelleinstellung fort oder wählen Sie einen neuen Ordner.</translation>
    </message>
    <message>
        <source>This build started %1 days ago; the limit for resuming is %2 days. Choose a new folder.</source>
        <translation>Dieser Baujob begann vor %1 Tagen; fortsetzen lässt er sich höchstens %2 Tage lang. Wählen Sie einen neuen Ordner.</translation>
    </message>
    <message>
        <source>The build&apos;s measurement method is %1, but the reference or model requires %2.</source>
        <translation>Die Messmethode des Baujobs ist %1, die Referenz oder das Modell benötigt aber %2.</translation>
    </message>
    <message>
        <source>%1: The build was measured with another threshold than the reference or model, so the replay is approximate.</source>
        <translation>%1: Der Baujob wurde mit einer anderen Schwelle gemessen als die Referenz oder das Modell, daher ist die Neubewertung nur eine Näherung.</translation>
    </message>
    <message>
        <source>Messages not delivered to the MQTT broker: %1. %2</source>
        <translation>Nicht an den MQTT-Broker zugestellte Nachrichten: %1. %2</translation>
    </message>
    <message>
        <source>This build has monitored the recording to its end. Choose the next recording, or start a new build.</source>
        <translation>Dieser Baujob hat die Aufnahme bis zum Ende überwacht. Wählen Sie die nächste Aufnahme, oder starten Sie einen neuen Baujob.</translation>
    </message>
    <message>
        <source>A reference requires clips of good lasing. Specify which of these labels is good: %1.</source>
        <translation>Eine Referenz benötigt Clips mit gutem Laserbetrieb. Geben Sie an, welches dieser Labels gut ist: %1.</translation>
    </message>
    <message>
        <source>The capture rate is %1 fps; expected about %2 fps, as in %3.</source>
        <translation>Die Bildrate ist %1 fps; erwartet sind etwa %2 fps wie in %3.</translation>
    </message>
    <message>
        <source>The reference has few exposures (%1), so its limits are wide or uncertain. At least %2, in several scan directions, are recommended.</source>
        <translation>Die Referenz hat wenige Belichtungen (%1), daher sind ihre Grenzen weit oder unsicher. Empfohlen sind mindestens %2 in mehreren Scanrichtungen.</translation>
    </message>
    <message>
        <source>No lasing has been evaluated in this build yet.</source>
        <translation>In diesem Baujob wurde noch kein Laserbetrieb bewertet.</translation>
    </message>
    <message>
        <source>Invalid broker address. Expected mqtts://HOST:PORT, or mqtt://HOST:PORT without TLS. Enter the login separately.</source>
        <translation>Ungültige Broker-Adresse. Erwartet wird mqtts://HOST:PORT oder, ohne TLS, mqtt://HOST:PORT. Geben Sie die Anmeldedaten getrennt an.</translation>
    </message>
    <message>
        <source>A CA certificate file requires TLS. Use a broker address that starts with mqtts://.</source>
        <translation>Eine CA-Zertifikatsdatei erfordert TLS. Verwenden Sie eine Broker-Adresse, die mit mqtts:// beginnt.</translation>
    </message>
    <message>
        <source>A clip ends at frame %1, but the last frame is %2.</source>
        <translation>Ein Clip endet bei Bild %1, das letzte Bild ist aber %2.</translation>
    </message>
    <message>
        <source>%1: The cache cannot be written, so this video will be measured again next time.</source>
        <translation>%1: Der Cache ist nicht beschreibbar, daher wird dieses Video beim nächsten Mal erneut gemessen.</translation>
    </message>
    <message>
        <source>%1: The whole scene moves and no melt pool was detected, so nothing is measured. Record from a fixed mount, or set a threshold to measure anyway.</source>
        <translation>%1: Die ganze Szene bewegt sich, und es wurde kein Schmelzbad erkannt, daher wird nichts gemessen. Nehmen Sie mit fester Halterung auf oder setzen Sie eine Schwelle, um dennoch zu messen.</translation>
    </message>
    <message>
        <source>Invalid range from frame %1 to %2: it must start at frame 0 or later, and cannot end before it starts.</source>
        <translation>Ungültiger Bereich von Bild %1 bis %2: Er muss bei Bild 0 oder später beginnen und kann nicht vor seinem Anfang enden.</translation>
    </message>
    <message>
        <source>A class needs a name, and &quot;%1&quot; is reserved for excluded frames.</source>
        <translation>Eine Klasse braucht einen Namen, und „%1“ ist für ausgeschlossene Bilder reserviert.</translation>
    </message>
    <message>
        <source>The project is damaged: a label refers to a missing recording or class.</source>
        <translation>Das Projekt ist beschädigt: Ein Label verweist auf eine fehlende Aufnahme oder Klasse.</translation>
    </message>
    <message>
        <source>%1: A clip ends at frame %2, but the last frame is %3. The clip is truncated.</source>
        <translation>%1: Ein Clip endet bei Bild %2, das letzte Bild ist aber %3. Der Clip wird gekürzt.</translation>
    </message>
    <message>
        <source>Excluded: %1</source>
        <translation>Ausgeschlossen: %1</translation>
    </message>
    <message>
        <source>All clips start after the last frame of their recordings.</source>
        <translation>Alle Clips beginnen nach dem letzten Bild ihrer Aufnahmen.</translation>
    </message>
    <message>
        <source>The measurements could not be cached. Set SPATTERSCOPE_CACHE to a writable directory with free space.</source>
        <translation>Die Messwerte konnten nicht im Cache gespeichert werden. Setzen Sie SPATTERSCOPE_CACHE auf ein beschreibbares Verzeichnis mit freiem Speicherplatz.</translation>
    </message>
    <message>
        <source>The maximum distance of K</source>
        <translation>Der maximale Abstand von K</translation>
    </message>
    <message>
        <source>There is no video &quot;%1&quot;. Paths are relative to the table&apos;s directory.</source>
        <translation>Es gibt kein Video „%1“. Pfade sind relativ zum Verzeichnis der Tabelle.</translation>
    </message>
    <message>
        <source>The frame index must be at least 0, not %1.</source>
        <translation>Der Bildindex muss mindestens 0 sein, nicht %1.</translation>
    </message>
    <message>
        <source>The last frame (%1) is before the first frame (%2).</source>
        <translation>Das letzte Bild (%1) liegt vor dem ersten Bild (%2).</translation>
    </message>
    <message>
        <source>No header row contains the columns %1, separated by commas, semicolons or tabs. The first row is: %2</source>
        <translation>Keine Kopfzeile enthält die Spalten %1, getrennt durch Kommas, Semikolons oder Tabulatoren. Die erste Zeile lautet: %2</translation>
    </message>
    <message>
        <source>The table has too many rows; the limit is %1.</source>
        <translation>Die Tabelle hat zu viele Zeilen; die Grenze ist %1.</translation>
    </message>
    <message>
        <source>Row %1 has more cells (%2) than the header (%3). Quote any value that contains the separator.</source>
        <translation>Zeile %1 hat mehr Zellen (%2) als die Kopfzeile (%3). Setzen Sie Werte, die das Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an integer without separators.</source>
        <translation>„%1“ ist keine ganze Zahl ohne Trennzeichen.</translation>
    </message>
    <message>
        <source>The table has %1 points; the limit is %2.</source>
        <translation>Die Tabelle enthält %1 Punkte; die Grenze liegt bei %2.</translation>
    </message>
    <message>
        <source>%1 is outside the bounds of %2 to %3.</source>
        <translation>%1 liegt außerhalb der Grenzen von %2 bis %3.</translation>
    </message>
    <message>
        <source>Labelled %1, %2% predicted as %3</source>
        <translation>Label %1, zu %2% als %3 vorhergesagt</translation>
    </message>
    <message>
        <source>No label, %1% with low confidence</source>
        <translation>Kein Label, zu %1% mit geringer Konfidenz</translation>
    </message>
    <message>
        <source>%1, %2% predicted as %3</source>
        <translation>%1, zu %2% als %3 vorhergesagt</translation>
    </message>
    <message>
        <source>A parameter sweep uses cross-validation, which requires at least two clips of a class.</source>
        <translation>Eine Parameterstudie verwendet Kreuzvalidierung und braucht dazu mindestens zwei Clips einer Klasse.</translation>
    </message>
    <message>
        <source>No clip has %1 consecutive laser-on frames, so there is no window to evaluate.</source>
        <translation>Kein Clip hat %1 aufeinanderfolgende Bilder mit Laser, daher gibt es kein Fenster zum Auswerten.</translation>
    </message>
    <message>
        <source>The model was trained on %1 of these %2 clips, such as %3, so its accuracy on them does not predict its accuracy on new videos.</source>
        <translation>Das Modell wurde mit %1 dieser %2 Clips trainiert, etwa mit %3. Seine Genauigkeit darauf sagt daher nichts über neue Videos aus.</translation>
    </message>
    <message>
        <source>The frames are the raw Bayer mosaic of a colour sensor. They are demosaiced to grey levels.</source>
        <translation>Die Bilder sind das rohe Bayer-Mosaik eines Farbsensors. Sie werden in Graustufen umgerechnet.</translation>
    </message>
    <message>
        <source>The file is damaged or truncated: cannot read %1 bytes at offset %2; the file size is %3 bytes.</source>
        <translation>Die Datei ist beschädigt oder unvollständig: %1 Bytes an Position %2 sind nicht lesbar; die Dateigröße beträgt %3 Bytes.</translation>
    </message>
    <message>
        <source>The file was truncated after it was opened</source>
        <translation>Die Datei wurde nach dem Öffnen gekürzt</translation>
    </message>
    <message>
        <source>The capture rate in fps</source>
        <translation>Die Bildrate in fps</translation>
    </message>
    <message>
        <source>The file must contain one number: the capture rate in frames per second.</source>
        <translation>Die Datei muss eine Zahl enthalten: die Aufnahmerate in Bildern je Sekunde.</translation>
    </message>
    <message>
        <source>The file must contain one integer: the channel number, starting at 1.</source>
        <translation>Die Datei muss eine ganze Zahl enthalten: die Kanalnummer, gezählt ab 1.</translation>
    </message>
    <message>
        <source>The part %1 is truncated, so frames are missing after it.</source>
        <translation>Der Teil %1 wurde abgeschnitten, daher fehlen danach Bilder.</translation>
    </message>
    <message>
        <source>The directory contains no PNG, TIFF or other images, and no recordings or arrays.</source>
        <translation>Das Verzeichnis enthält keine PNG-, TIFF- oder anderen Bilder und keine Aufnahmen oder Arrays.</translation>
    </message>
    <message>
        <source>Frame %1 is out of range; expected 0 to %2.</source>
        <translation>Bild %1 liegt außerhalb des Bereichs; erwartet wird 0 bis %2.</translation>
    </message>
    <message>
        <source>Frame %1 has %2 × %3 px and %4 bits; expected %5 × %6 px and %7 bits, as in the first frame. Store frames from different cameras or settings separately.</source>
        <translation>Bild %1 hat %2 × %3 px und %4 Bit; erwartet werden %5 × %6 px und %7 Bit wie im ersten Bild. Speichern Sie Bilder verschiedener Kameras oder Einstellungen getrennt.</translation>
    </message>
    <message>
        <source>%1: The recording is truncated. Its %2 complete frames are used.</source>
        <translation>%1: Die Aufnahme wurde abgebrochen. Ihre %2 vollständigen Bilder werden verwendet.</translation>
    </message>
    <message>
        <source>The file contains no video stream.</source>
        <translation>Die Datei enthält keinen Videostream.</translation>
    </message>
    <message>
        <source>The file is not a supported video or image. If it is a recording, it may have been truncated before its index was written.</source>
        <translation>Die Datei ist kein unterstütztes Video oder Bild. Ist es eine Aufnahme, wurde sie vielleicht abgebrochen, bevor ihr Index geschrieben war.</translation>
    </message>
    <message>
        <source>The pixel format cannot be converted to grey levels.</source>
        <translation>Das Pixelformat lässt sich nicht in Grauwerte umwandeln.</translation>
    </message>
    <message>
        <source>This HDF5 file contains no dataset of the shape (frames, rows, columns) within the limits, with at least 8 × 8 px. If it links to other files, open those instead.</source>
        <translation>Diese HDF5-Datei enthält kein Dataset der Form (Bilder, Zeilen, Spalten) innerhalb der Grenzen mit mindestens 8 × 8 px. Falls sie auf andere Dateien verweist, öffnen Sie diese.</translation>
    </message>
    <message>
        <source>This file is a stack of %1 images; an image sequence requires one image per file. Open the file separately.</source>
        <translation>Diese Datei ist ein Stapel aus %1 Bildern; eine Bildfolge erfordert ein Bild je Datei. Öffnen Sie die Datei einzeln.</translation>
    </message>
    <message>
        <source>The file is not a valid TIFF file.</source>
        <translation>Die Datei ist keine gültige TIFF-Datei.</translation>
    </message>
    <message>
        <source>Unsupported sample size of %1 bits; expected 8 or 16.</source>
        <translation>Nicht unterstützte Wortbreite von %1 Bit; erwartet werden 8 oder 16.</translation>
    </message>
    <message>
        <source>The file is damaged, or its Phantom cine version is too old to be supported.</source>
        <translation>Die Datei ist beschädigt, oder ihre Phantom-Cine-Version ist zu alt und wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>A Photron .mraw file requires a .cihx or .cih file of the same name in the same directory.</source>
        <translation>Eine Photron-.mraw-Datei erfordert eine gleichnamige .cihx- oder .cih-Datei im selben Verzeichnis.</translation>
    </message>
    <message>
        <source>There is no .mraw file of the same name in the same directory. If the frames were saved as images or as a video, open those.</source>
        <translation>Im selben Verzeichnis liegt keine gleichnamige .mraw-Datei. Wurde die Aufnahme als Bilder oder Video gespeichert, öffnen Sie diese.</translation>
    </message>
    <message>
        <source>Unsupported sample size of %1 bits; expected 8, 10, 12 or 16.</source>
        <translation>Nicht unterstützte Wortbreite von %1 Bit; erwartet werden 8, 10, 12 oder 16.</translation>
    </message>
    <message>
        <source>The row length in bytes</source>
        <translation>Die Zeilenlänge in Bytes</translation>
    </message>
    <message>
        <source>Invalid header: the frame stride (%1 bytes) is less than the frame size (%2 bytes).</source>
        <translation>Ungültiger Header: Der Bildabstand (%1 Bytes) ist kleiner als die Bildgröße (%2 Bytes).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a simulation setting, or its value has the wrong type.</source>
        <translation>„%1“ ist keine Einstellung einer Simulation oder hat den falschen Werttyp.</translation>
    </message>
    <message>
        <source>The simulation file is not a JSON object: %1.</source>
        <translation>Die Simulationsdatei ist kein JSON-Objekt: %1.</translation>
    </message>
    <message>
        <source>The number of reference levels</source>
        <translation>Die Anzahl der Referenzniveaus</translation>
    </message>
    <message>
        <source>%1 fps, none dropped</source>
        <translation>%1 fps, keine verloren</translation>
    </message>
    <message>
        <source>%1 fps, %2 dropped</source>
        <translation>%1 fps, %2 verloren</translation>
    </message>
    <message>
        <source>Each laser scans its own parts, so a difference between lasers may come from the parts or from their distance to the camera.</source>
        <translation>Jeder Laser belichtet eigene Bauteile; ein Unterschied zwischen Lasern kann daher von den Bauteilen oder von ihrem Abstand zur Kamera kommen.</translation>
    </message>
    <message>
        <source>The frame size is %1 × %2 px, but the camera rig &quot;%5&quot; is for %3 × %4 px.</source>
        <translation>Die Bildgröße ist %1 × %2 px, der Kameraaufbau „%5“ gilt aber für %3 × %4 px.</translation>
    </message>
    <message>
        <source>The camera rig has no id.</source>
        <translation>Der Kameraaufbau hat keine ID.</translation>
    </message>
    <message>
        <source>The length of a camera rig&apos;s name</source>
        <translation>Die Länge des Namens eines Kameraaufbaus</translation>
    </message>
    <message>
        <source>The scale in mm per pixel</source>
        <translation>Der Maßstab in mm je Pixel</translation>
    </message>
    <message>
        <source>The camera&apos;s view has shifted by about %1 px in x and %2 px in y.</source>
        <translation>Das Blickfeld der Kamera ist um etwa %1 px in x und %2 px in y verschoben.</translation>
    </message>
    <message>
        <source>The chamber&apos;s edges are at other positions: the camera has moved, or is another one.</source>
        <translation>Die Kanten der Kammer liegen an anderen Positionen: Die Kamera wurde bewegt oder ist eine andere.</translation>
    </message>
    <message>
        <source>The heated zone&apos;s radius is %1 px; expected %2 to %3 px. The lens, distance or exposure differs.</source>
        <translation>Der Radius der erhitzten Zone ist %1 px; erwartet sind %2 bis %3 px. Objektiv, Abstand oder Belichtung weichen ab.</translation>
    </message>
    <message>
        <source>The number of stored camera views</source>
        <translation>Die Anzahl gespeicherter Blickfelder</translation>
    </message>
    <message>
        <source>The size of a stored camera view, in bytes,</source>
        <translation>Die Größe eines gespeicherten Blickfelds in Byte</translation>
    </message>
    <message>
        <source>The model was trained on another view. %1 Restore the camera&apos;s position, or train a model on clips of this view.</source>
        <translation>Das Modell wurde mit einem anderen Blickfeld trainiert. %1 Stellen Sie die Kameraposition wieder her, oder trainieren Sie ein Modell mit Clips dieses Blickfelds.</translation>
    </message>
    <message>
        <source>%1: The build&apos;s model measures by other definitions than the stored frames, so the replay has no classes.</source>
        <translation>%1: Das Modell des Baujobs misst nach anderen Definitionen als die gespeicherten Bilder, daher hat die Wiederholung keine Klassen.</translation>
    </message>
    <message>
        <source>The new layer number</source>
        <translation>Die neue Schichtnummer</translation>
    </message>
    <message>
        <source>No lasing was recorded in layer %1.</source>
        <translation>In Schicht %1 wurde keine Belichtung aufgezeichnet.</translation>
    </message>
    <message>
        <source>The reference was made with another view. %1 Restore the camera&apos;s position, or create a reference with this view.</source>
        <translation>Die Referenz wurde mit einem anderen Blickfeld erstellt. %1 Stellen Sie die Kameraposition wieder her, oder erstellen Sie eine Referenz mit diesem Blickfeld.</translation>
    </message>
    <message>
        <source>The build was measured by the papers&apos; definitions, but the reference or model was not. Replay it with one that was made like the build.</source>
        <translation>Der Baujob wurde nach den Definitionen der Veröffentlichungen gemessen, die Referenz oder das Modell aber nicht. Verwenden Sie eines, das wie der Baujob erstellt wurde.</translation>
    </message>
    <message>
        <source>The reference or model measures by the papers&apos; definitions, but the build was not measured so. Refit it from its clips.</source>
        <translation>Die Referenz oder das Modell misst nach den Definitionen der Veröffentlichungen, der Baujob wurde aber anders gemessen. Passen Sie es mit seinen Clips neu an.</translation>
    </message>
    <message>
        <source>The video shows %1, but %2 shows %3 at the same frame size. Use a table for each camera, or a project, which keeps cameras apart.</source>
        <translation>Das Video zeigt %1, %2 zeigt aber %3 bei gleicher Bildgröße. Verwenden Sie eine Tabelle je Kamera oder ein Projekt, das Kameras getrennt hält.</translation>
    </message>
    <message>
        <source>Its view differs from that of the preceding videos. %1 Use a table for each view, or a project, or name one rig for all of them with --rig.</source>
        <translation>Sein Blickfeld weicht von dem der vorangehenden Videos ab. %1 Verwenden Sie eine Tabelle je Blickfeld oder ein Projekt, oder geben Sie mit --rig einen Aufbau für alle an.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 laser-on frames have a second heated zone, but a fixed threshold or a version 1 model measures only the largest. Use the automatic threshold, and train the model again.</source>
        <translation>%1: %2 von %3 Bildern mit Laser haben eine zweite Prozesszone, aber ein fester Schwellwert oder ein Modell der Version 1 misst nur die größte. Verwenden Sie den automatischen Schwellwert und trainieren Sie das Modell neu.</translation>
    </message>
    <message>
        <source>A clip has the laser &quot;%1&quot;; expected a number from 1 to %2.</source>
        <translation>Ein Clip hat den Laser „%1“; erwartet wird eine Zahl von 1 bis %2.</translation>
    </message>
    <message>
        <source>No clip includes laser %1.</source>
        <translation>Kein Clip enthält Laser %1.</translation>
    </message>
    <message>
        <source>This is not a camera rig file: %1 at byte %2 of its JSON.</source>
        <translation>Dies ist keine Kameraaufbau-Datei: %1 bei Byte %2 ihres JSON.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is unknown, or its value has the wrong form.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt, oder sein Wert hat die falsche Form.</translation>
    </message>
    <message>
        <source>Clips of several lasers share frame %1, but a project has one label for each frame. Use the table on the command line.</source>
        <translation>Clips mehrerer Laser enthalten Bild %1, aber ein Projekt hat für jedes Bild nur ein Label. Verwenden Sie die Tabelle auf der Kommandozeile.</translation>
    </message>
    <message>
        <source>The project has no camera rig &quot;%1&quot;. Its rigs are: %2.</source>
        <translation>Das Projekt hat keinen Kameraaufbau „%1“. Seine Aufbauten sind: %2.</translation>
    </message>
    <message>
        <source>The recording has not been read yet, so it has no camera rig.</source>
        <translation>Die Aufnahme wurde noch nicht gelesen und hat daher keinen Kameraaufbau.</translation>
    </message>
    <message>
        <source>There is a camera rig &quot;%1&quot; already.</source>
        <translation>Es gibt bereits einen Kameraaufbau „%1“.</translation>
    </message>
    <message>
        <source>Its camera rig differs from that of %1. Name the rig for all of the table&apos;s videos with --rig.</source>
        <translation>Sein Kameraaufbau weicht von dem von %1 ab. Geben Sie den Aufbau für alle Videos der Tabelle mit --rig an.</translation>
    </message>
    <message>
        <source>The clips come from several camera rigs. Those of &quot;%1&quot; are used.</source>
        <translation>Die Clips stammen von mehreren Kameraaufbauten. Die von „%1“ werden verwendet.</translation>
    </message>
    <message>
        <source>There is no laser %1. The number of lasers in the video is %2.</source>
        <translation>Es gibt keinen Laser %1. Die Anzahl der Laser im Video ist %2.</translation>
    </message>
    <message>
        <source>Marked as a false alarm</source>
        <translation>Als Fehlalarm markiert</translation>
    </message>
    <message>
        <source>Laser %1: %2</source>
        <translation>Laser %1: %2</translation>
    </message>
    <message>
        <source>%1% is out of distribution</source>
        <translation>%1 % außerhalb der Verteilung</translation>
    </message>
    <message>
        <source>%1, model %2</source>
        <translation>%1, Modell %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a non-negative integer, not %2.</source>
        <translation>„%1“ muss eine nicht negative ganze Zahl sein, nicht %2.</translation>
    </message>
    <message>
        <source>Each element of &quot;faults&quot; must be a JSON object.</source>
        <translation>Jedes Element von „faults“ muss ein JSON-Objekt sein.</translation>
    </message>
    <message>
        <source>The image is %1 × %2 px; expected %3 × %4 px, the camera&apos;s frame size.</source>
        <translation>Das Bild hat %1 × %2 px; erwartet sind %3 × %4 px, die Bildgröße der Kamera.</translation>
    </message>
    <message>
        <source>The build has no part named &quot;%1&quot;.</source>
        <translation>Der Baujob hat kein Bauteil namens „%1“.</translation>
    </message>
    <message>
        <source>layer %1, not monitored: %2</source>
        <translation>Schicht %1, nicht überwacht: %2</translation>
    </message>
    <message>
        <source>A process map needs the power and the scan speed of each clip, and %1 lacks them. Enter them for its class, or in the columns power_w and speed_mm_s of the clip table.</source>
        <translation>Eine Prozesskarte braucht Leistung und Scangeschwindigkeit jedes Clips; bei %1 fehlen sie. Tragen Sie sie für seine Klasse oder in den Spalten power_w und speed_mm_s der Cliptabelle ein.</translation>
    </message>
    <message>
        <source>A process map needs one group for each combination of power and scan speed. Group by power_w and speed_mm_s.</source>
        <translation>Eine Prozesskarte braucht eine Gruppe je Kombination aus Leistung und Scangeschwindigkeit. Gruppieren Sie nach power_w und speed_mm_s.</translation>
    </message>
    <message>
        <source>The plate points %1 and %2 are both at %3, %4 %5. Remove or correct one.</source>
        <translation>Die Punkte %1 und %2 der Bauplatte liegen beide bei %3, %4 %5. Entfernen oder korrigieren Sie einen.</translation>
    </message>
    <message>
        <source>At least %1 of the %2 plate points lie in a line (in %3). Choose points that span the plate, such as its corners.</source>
        <translation>Mindestens %1 der %2 Punkte der Bauplatte liegen auf einer Geraden (in %3). Wählen Sie Punkte, die die Bauplatte aufspannen, etwa ihre Ecken.</translation>
    </message>
    <message>
        <source>The number of plate points</source>
        <translation>Die Anzahl der Punkte der Bauplatte</translation>
    </message>
    <message>
        <source>A plate point&apos;s coordinate in pixels</source>
        <translation>Die Pixelkoordinate eines Punkts der Bauplatte</translation>
    </message>
    <message>
        <source>A plate point&apos;s coordinate in mm</source>
        <translation>Die Koordinate eines Punkts der Bauplatte in mm</translation>
    </message>
    <message>
        <source>The plate points are in a different order in pixels than in mm. Check whether two of them are swapped, or a sign is wrong.</source>
        <translation>Die Punkte der Bauplatte haben in Pixeln eine andere Reihenfolge als in mm. Prüfen Sie, ob zwei vertauscht sind oder ein Vorzeichen falsch ist.</translation>
    </message>
    <message>
        <source>The plate points are mirrored: seen from above, +Y must be a quarter turn counterclockwise from +X. Check for swapped axes or a wrong sign. If the camera looks through a mirror, mark the view as mirrored.</source>
        <translation>Die Punkte der Bauplatte sind gespiegelt: Von oben gesehen muss +Y eine Vierteldrehung gegen den Uhrzeigersinn von +X liegen. Prüfen Sie auf vertauschte Achsen oder ein falsches Vorzeichen. Blickt die Kamera über einen Spiegel, markieren Sie die Ansicht als gespiegelt.</translation>
    </message>
    <message>
        <source>The view is marked as mirrored, but the plate points are not. Remove the mark, or check for swapped axes or a wrong sign.</source>
        <translation>Die Ansicht ist als gespiegelt markiert, die Punkte der Bauplatte sind es aber nicht. Entfernen Sie die Markierung oder prüfen Sie auf vertauschte Achsen oder ein falsches Vorzeichen.</translation>
    </message>
    <message>
        <source>The build has no lasing in these layers; its last layer is %1.</source>
        <translation>Der Baujob hat in diesen Schichten keine Belichtung; seine letzte Schicht ist %1.</translation>
    </message>
    <message>
        <source>No video of these layers is stored, and a project needs images. Video is stored only if that is enabled when a build is set up, and it expires with the disk budget.</source>
        <translation>Von diesen Schichten ist kein Video gespeichert, und ein Projekt braucht Bilder. Video wird nur gespeichert, wenn dies beim Einrichten aktiviert wird, und wird gemäß dem Speicherlimit gelöscht.</translation>
    </message>
    <message>
        <source>The clips are in the recording that the build monitored.</source>
        <translation>Die Clips liegen in der Aufnahme, die der Baujob überwacht hat.</translation>
    </message>
    <message>
        <source>The clips are in the build&apos;s stored video, which has up to 50 images per second.</source>
        <translation>Die Clips liegen im gespeicherten Video des Baujobs, das bis zu 50 Bilder pro Sekunde hat.</translation>
    </message>
    <message>
        <source>The build stored no continuous video, so only the clips around its alarms were added.</source>
        <translation>Der Baujob hat kein fortlaufendes Video gespeichert, daher wurden nur die Clips um seine Alarme hinzugefügt.</translation>
    </message>
    <message>
        <source>points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>streaks</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>%1, simulated</source>
        <translation>%1, simuliert</translation>
    </message>
    <message>
        <source>Heated zone radius (px)</source>
        <translation>Radius der Prozesszone (px)</translation>
    </message>
    <message>
        <source>Plume area (px)</source>
        <translation>Fläche der Dampffahne (px)</translation>
    </message>
    <message>
        <source>Glare (of full scale)</source>
        <translation>Streulicht (vom Endwert)</translation>
    </message>
    <message>
        <source>Sharpness (1/px)</source>
        <translation>Schärfe (1/px)</translation>
    </message>
    <message>
        <source>Background (of full scale)</source>
        <translation>Hintergrund (vom Endwert)</translation>
    </message>
    <message>
        <source>Spatters per frame</source>
        <translation>Spritzer pro Bild</translation>
    </message>
    <message>
        <source>Streak length per frame (px)</source>
        <translation>Spurlänge pro Bild (px)</translation>
    </message>
    <message>
        <source>This is not the description of a reference in the library.</source>
        <translation>Dies ist keine Beschreibung einer Referenz der Bibliothek.</translation>
    </message>
    <message>
        <source>The build does not record its machine and material. Specify both.</source>
        <translation>Im Baujob sind Maschine und Werkstoff nicht erfasst. Geben Sie beide an.</translation>
    </message>
    <message>
        <source>The library has no reference with the id &quot;%1&quot;.</source>
        <translation>Die Bibliothek hat keine Referenz mit der ID „%1“.</translation>
    </message>
    <message>
        <source>The file cannot be removed: %1.</source>
        <translation>Die Datei kann nicht entfernt werden: %1.</translation>
    </message>
    <message>
        <source>The build has no reference: it has not finished learning one.</source>
        <translation>Der Baujob hat keine Referenz: Das Lernen wurde nicht abgeschlossen.</translation>
    </message>
    <message>
        <source>The file ends after %1 of %2 bytes.</source>
        <translation>Die Datei endet nach %1 von %2 Bytes.</translation>
    </message>
    <message>
        <source>A layer exceeds the limit of %1 MB.</source>
        <translation>Eine Schicht überschreitet die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>The record at byte %1 is invalid or incomplete. The file is damaged or truncated.</source>
        <translation>Der Datensatz bei Byte %1 ist ungültig oder unvollständig. Die Datei ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>This is not a Common Layer Interface file: $$HEADERSTART or $$HEADEREND is missing.</source>
        <translation>Dies ist keine Common-Layer-Interface-Datei: $$HEADERSTART oder $$HEADEREND fehlt.</translation>
    </message>
    <message>
        <source>$$UNITS is &quot;%1&quot;; expected the length of a unit in mm.</source>
        <translation>$$UNITS ist „%1“; erwartet wird die Länge einer Einheit in mm.</translation>
    </message>
    <message>
        <source>$$ALIGN is not supported. Export the file without alignment, or as text.</source>
        <translation>$$ALIGN wird nicht unterstützt. Exportieren Sie die Datei ohne Ausrichtung oder als Text.</translation>
    </message>
    <message>
        <source>The job exceeds the limit of %1 layers.</source>
        <translation>Die Jobdatei überschreitet die Grenze von %1 Schichten.</translation>
    </message>
    <message>
        <source>A polyline or hatch precedes the first layer.</source>
        <translation>Eine Polylinie oder Schraffur steht vor der ersten Schicht.</translation>
    </message>
    <message>
        <source>The file has %1 layers; its header states %2. It is truncated.</source>
        <translation>Die Datei hat %1 Schichten; ihr Kopf nennt %2. Sie ist unvollständig.</translation>
    </message>
    <message>
        <source>At byte %1, a command has an invalid number, or another count of numbers than it states. The file is damaged or truncated.</source>
        <translation>Bei Byte %1 hat ein Befehl eine ungültige Zahl oder eine andere Anzahl von Zahlen als angegeben. Die Datei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>The ZIP archive cannot be read: %1.</source>
        <translation>Das ZIP-Archiv kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The archive expands to more than %1 MB, the limit for its size. If it is a real job, extract it and open its .cli files.</source>
        <translation>Das Archiv ist entpackt größer als %1 MB, die Grenze für seine Größe. Ist es ein echter Job, entpacken Sie es und öffnen Sie seine .cli-Dateien.</translation>
    </message>
    <message>
        <source>The archive contains no .cli file.</source>
        <translation>Das Archiv enthält keine .cli-Datei.</translation>
    </message>
    <message>
        <source>The entry is larger than the archive states.</source>
        <translation>Der Eintrag ist größer, als das Archiv angibt.</translation>
    </message>
    <message>
        <source>The job exceeds the limit of %1 parts.</source>
        <translation>Die Jobdatei überschreitet die Grenze von %1 Bauteilen.</translation>
    </message>
    <message>
        <source>The stored job is damaged.</source>
        <translation>Die gespeicherte Jobdatei ist beschädigt.</translation>
    </message>
    <message>
        <source>The other job files have only one layer. Specify the layer thickness.</source>
        <translation>Die anderen Jobdateien haben nur eine Schicht. Geben Sie die Schichtdicke an.</translation>
    </message>
    <message>
        <source>%1: The mesh reaches %2 mm below the plate. Export it in plate coordinates.</source>
        <translation>%1: Das Netz reicht %2 mm unter die Platte. Exportieren Sie es in Plattenkoordinaten.</translation>
    </message>
    <message>
        <source>This is not a job file: expected the suffix .cli, .ilt or .stl.</source>
        <translation>Dies ist keine Jobdatei: Erwartet wird die Endung .cli, .ilt oder .stl.</translation>
    </message>
    <message>
        <source>The job&apos;s first layer is at z = %1 mm. If its parts stand on supports, add their files, or the layer numbers will differ from the machine&apos;s.</source>
        <translation>Die erste Schicht der Jobdatei liegt bei z = %1 mm. Stehen die Bauteile auf Stützen, fügen Sie deren Dateien hinzu, sonst weichen die Schichtnummern von denen der Maschine ab.</translation>
    </message>
    <message>
        <source>No job file was given.</source>
        <translation>Es wurde keine Jobdatei angegeben.</translation>
    </message>
    <message>
        <source>The layer thickness in mm</source>
        <translation>Die Schichtdicke in mm</translation>
    </message>
    <message>
        <source>The file contains no geometry.</source>
        <translation>Die Datei enthält keine Geometrie.</translation>
    </message>
    <message>
        <source>The job&apos;s outlines exceed the limit of %1 MB.</source>
        <translation>Die Umrisse der Jobdatei überschreiten die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>A coordinate is %1 mm; the limit is ±%2 mm. Check the file&apos;s unit.</source>
        <translation>Eine Koordinate beträgt %1 mm; die Grenze ist ±%2 mm. Prüfen Sie die Einheit der Datei.</translation>
    </message>
    <message>
        <source>The job exceeds the limit of %1 part IDs, archive entries and mesh bodies.</source>
        <translation>Die Jobdatei überschreitet die Grenze von %1 Bauteil-IDs, Archiveinträgen und Netzkörpern.</translation>
    </message>
    <message>
        <source>The mesh&apos;s slices exceed the limit of %1 million edges. Export it with a coarser tolerance.</source>
        <translation>Die Schnitte des Netzes überschreiten die Grenze von %1 Millionen Kanten. Exportieren Sie es mit gröberer Toleranz.</translation>
    </message>
    <message>
        <source>No layer intersects the mesh. Export it in mm and in plate coordinates, with z = 0 on the plate.</source>
        <translation>Keine Schicht schneidet das Netz. Exportieren Sie es in mm und in Plattenkoordinaten, mit z = 0 auf der Platte.</translation>
    </message>
    <message>
        <source>The mesh exceeds the limit of %1 triangles. Export it with a coarser tolerance.</source>
        <translation>Das Netz überschreitet die Grenze von %1 Dreiecken. Exportieren Sie es mit gröberer Toleranz.</translation>
    </message>
    <message>
        <source>The last triangle or &quot;endsolid&quot; is missing. The file is damaged or truncated.</source>
        <translation>Das letzte Dreieck oder „endsolid“ fehlt. Die Datei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>At byte %1, a vertex has an invalid number. The file is damaged or truncated.</source>
        <translation>Bei Byte %1 hat ein Eckpunkt eine ungültige Zahl. Die Datei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>This is not an STL file, or it is truncated: it has %1 bytes; expected %2.</source>
        <translation>Dies ist keine STL-Datei, oder sie ist unvollständig: Sie hat %1 Bytes; erwartet werden %2.</translation>
    </message>
    <message>
        <source>A decision threshold needs at least one good and one bad class. Specify which of these classes are good: %1.</source>
        <translation>Eine Entscheidungsschwelle braucht mindestens eine gute und eine schlechte Klasse. Geben Sie an, welche dieser Klassen gut sind: %1.</translation>
    </message>
    <message>
        <source>The decision threshold</source>
        <translation>Die Entscheidungsschwelle</translation>
    </message>
    <message>
        <source>The cost</source>
        <translation>Der Kostenparameter</translation>
    </message>
    <message>
        <source>The kernel&apos;s γ factor</source>
        <translation>Der γ-Faktor des Kernels</translation>
    </message>
    <message>
        <source>The number of trees</source>
        <translation>Die Anzahl der Bäume</translation>
    </message>
    <message>
        <source>Below the baseline: the balanced accuracy is %1%, and the spatter count alone reaches %2%. Use the count-only model, or label more clips of each class.</source>
        <translation>Unter der Vergleichsbasis: Die balancierte Genauigkeit beträgt %1 %, die Spritzerzahl allein erreicht %2 %. Verwenden Sie das Modell nur mit der Anzahl, oder labeln Sie mehr Clips je Klasse.</translation>
    </message>
    <message>
        <source>A job requires a plate calibration. Calibrate the plate in the camera rig, or remove the job files.</source>
        <translation>Eine Jobdatei erfordert eine Plattenkalibrierung. Kalibrieren Sie die Platte im Kameraaufbau, oder entfernen Sie die Jobdateien.</translation>
    </message>
    <message>
        <source>The unmonitored timeout in seconds</source>
        <translation>Die zulässige Zeit ohne Überwachung in Sekunden</translation>
    </message>
    <message>
        <source>A clip has no layer number, so the job is not used for it.</source>
        <translation>Ein Clip hat keine Schichtnummer, daher wird die Jobdatei für ihn nicht verwendet.</translation>
    </message>
    <message>
        <source>More than %1 notifications are waiting, so some are discarded.</source>
        <translation>Mehr als %1 Benachrichtigungen warten, daher werden einige verworfen.</translation>
    </message>
    <message>
        <source>Notifications that were not delivered in time: %1.</source>
        <translation>Nicht rechtzeitig zugestellte Benachrichtigungen: %1.</translation>
    </message>
    <message>
        <source>The webhook server&apos;s TLS certificate is not trusted, or is not valid for its host name. For a private server, choose the file of its CA certificate.</source>
        <translation>Das TLS-Zertifikat des Webhook-Servers ist nicht vertrauenswürdig oder gilt nicht für seinen Hostnamen. Wählen Sie für einen eigenen Server die Datei seines CA-Zertifikats.</translation>
    </message>
    <message>
        <source>The webhook cannot be reached: %1.</source>
        <translation>Der Webhook ist nicht erreichbar: %1.</translation>
    </message>
    <message>
        <source>The webhook is unavailable or limits the rate: HTTP status %1.</source>
        <translation>Der Webhook ist nicht verfügbar oder begrenzt die Rate: HTTP-Status %1.</translation>
    </message>
    <message>
        <source>The webhook refused the message: HTTP status %1. Check the service, the URL and the token.</source>
        <translation>Der Webhook hat die Nachricht abgelehnt: HTTP-Status %1. Prüfen Sie Dienst, URL und Token.</translation>
    </message>
    <message>
        <source>Invalid webhook URL. Expected https://HOST/PATH, or http://HOST/PATH without TLS.</source>
        <translation>Ungültige Webhook-URL. Erwartet wird https://HOST/PFAD oder, ohne TLS, http://HOST/PFAD.</translation>
    </message>
    <message>
        <source>The ntfy URL has no topic. Expected https://HOST/TOPIC.</source>
        <translation>Der ntfy-URL fehlt das Thema. Erwartet wird https://HOST/THEMA.</translation>
    </message>
    <message>
        <source>Invalid webhook token. Expected ASCII characters without spaces.</source>
        <translation>Ungültiges Webhook-Token. Erwartet werden ASCII-Zeichen ohne Leerzeichen.</translation>
    </message>
    <message>
        <source>A CA certificate file requires TLS. Use a URL that starts with https://.</source>
        <translation>Eine CA-Zertifikatsdatei erfordert TLS. Verwenden Sie eine URL, die mit https:// beginnt.</translation>
    </message>
    <message>
        <source>The reminder interval in minutes</source>
        <translation>Das Erinnerungsintervall in Minuten</translation>
    </message>
    <message>
        <source>The disk is too slow, so some layers are not mapped.</source>
        <translation>Der Datenträger ist zu langsam, daher werden einige Schichten nicht kartiert.</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Outage or camera fault: %1</source>
        <translation>Ausfall oder Kamerafehler: %1</translation>
    </message>
    <message>
        <source>Not evaluated while learning: %1</source>
        <translation>Während des Lernens nicht ausgewertet: %1</translation>
    </message>
    <message>
        <source>In the job, but no lasing seen: %1</source>
        <translation>In der Jobdatei, aber keine Belichtung gesehen: %1</translation>
    </message>
    <message>
        <source>Not reached by monitoring: %1</source>
        <translation>Von der Überwachung nicht erreicht: %1</translation>
    </message>
    <message>
        <source>Not mapped, so not searched for local faults: %1</source>
        <translation>Nicht kartiert, daher nicht auf lokale Fehler untersucht: %1</translation>
    </message>
    <message>
        <source>Abnormal melting: %1</source>
        <translation>Auffälliges Schmelzen: %1</translation>
    </message>
    <message>
        <source>Large drop landed: %1</source>
        <translation>Großer Tropfen gelandet: %1</translation>
    </message>
    <message>
        <source>Alarm %1: %2</source>
        <translation>Alarm %1: %2</translation>
    </message>
    <message>
        <source>Large drop landed, %1 times as bright as usual; lack-of-fusion risk above it</source>
        <translation>Großer Tropfen gelandet, %1-mal so hell wie üblich; darüber Risiko von Bindefehlern</translation>
    </message>
    <message>
        <source>Drop landed, %1 times as bright as usual</source>
        <translation>Tropfen gelandet, %1-mal so hell wie üblich</translation>
    </message>
    <message>
        <source>Plume as with %1% more energy; poor gas flow</source>
        <translation>Dampffahne wie bei %1% mehr Energie; schwacher Gasstrom</translation>
    </message>
    <message>
        <source>%1% less energy; lack-of-fusion risk</source>
        <translation>%1% weniger Energie; Risiko von Bindefehlern</translation>
    </message>
    <message>
        <source>%1% more energy; keyhole risk</source>
        <translation>%1% mehr Energie; Keyhole-Risiko</translation>
    </message>
    <message>
        <source>%1, from one laser</source>
        <translation>%1, von einem Laser</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>Schicht %1</translation>
    </message>
    <message>
        <source>layers %1–%2</source>
        <translation>Schichten %1–%2</translation>
    </message>
    <message>
        <source>The map of layer %1 is damaged. Restore the file from a copy.</source>
        <translation>Die Karte der Schicht %1 ist beschädigt. Stellen Sie die Datei aus einer Kopie wieder her.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Scrap</source>
        <translation>Verschrotten</translation>
    </message>
    <message>
        <source>A decision needs the name of the person who makes it.</source>
        <translation>Eine Entscheidung braucht den Namen der Person, die sie trifft.</translation>
    </message>
    <message>
        <source>The length of the name or the note</source>
        <translation>Die Länge des Namens oder der Notiz</translation>
    </message>
    <message>
        <source>No finding</source>
        <translation>Kein Befund</translation>
    </message>
    <message>
        <source>Not fully monitored</source>
        <translation>Nicht vollständig überwacht</translation>
    </message>
    <message>
        <source>Inspect here</source>
        <translation>Hier prüfen</translation>
    </message>
    <message>
        <source>The build has no job file with layers, so the volume needs the layer thickness.</source>
        <translation>Der Baujob hat keine Jobdatei mit Schichten, daher braucht das Volumen die Schichtdicke.</translation>
    </message>
    <message>
        <source>Spatterscope volume</source>
        <translation>Spatterscope-Volumen</translation>
    </message>
    <message>
        <source>The volume needs %1 MB, but only %2 MB are free. Export one part, or choose another disk.</source>
        <translation>Das Volumen braucht %1 MB, aber nur %2 MB sind frei. Exportieren Sie ein Bauteil, oder wählen Sie einen anderen Datenträger.</translation>
    </message>
    <message>
        <source>This build has no map.</source>
        <translation>Dieser Baujob hat keine Karte.</translation>
    </message>
    <message>
        <source>The part &quot;%1&quot; is not in the map.</source>
        <translation>Das Bauteil „%1“ ist nicht in der Karte.</translation>
    </message>
    <message>
        <source>Lasing lies outside the job&apos;s outlines, so its part names are marked with &quot;?&quot;. Check the job files, the plate calibration and the layer number.</source>
        <translation>Die Belichtung liegt außerhalb der Umrisse der Jobdatei, daher sind deren Bauteilnamen mit „?“ markiert. Prüfen Sie die Jobdateien, die Plattenkalibrierung und die Schichtnummer.</translation>
    </message>
    <message>
        <source>A part is lased that the job does not have. Check that no job file is missing.</source>
        <translation>Es wird ein Bauteil belichtet, das die Jobdatei nicht enthält. Prüfen Sie, ob eine Jobdatei fehlt.</translation>
    </message>
    <message>
        <source>The build continues past the job&apos;s last layer. Check the job files and the layer number.</source>
        <translation>Der Baujob läuft über die letzte Schicht der Jobdatei hinaus. Prüfen Sie die Jobdateien und die Schichtnummer.</translation>
    </message>
    <message>
        <source>The job does not match the camera image. %1</source>
        <translation>Die Jobdatei passt nicht zum Kamerabild. %1</translation>
    </message>
    <message>
        <source>No lasing is seen on these parts of the job: %1</source>
        <translation>Auf diesen Bauteilen der Jobdatei ist keine Belichtung zu sehen: %1</translation>
    </message>
    <message>
        <source>Expected 1 in all rows or 0 in all rows, not &quot;%1&quot;.</source>
        <translation>Erwartet ist 1 in allen Zeilen oder 0 in allen Zeilen, nicht „%1“.</translation>
    </message>
    <message>
        <source>The centre of the plate points, at %1, %2 px, lies outside the frame of %3 × %4 px. Use points from this camera at this frame size.</source>
        <translation>Der Mittelpunkt der Punkte der Bauplatte liegt mit %1, %2 px außerhalb des Bildes von %3 × %4 px. Verwenden Sie Punkte dieser Kamera bei dieser Bildgröße.</translation>
    </message>
    <message>
        <source>Sectors and rings apply only to streaks, and these clips are measured as points.</source>
        <translation>Sektoren und Ringe gelten nur für Spuren; diese Clips werden als Punkte gemessen.</translation>
    </message>
    <message>
        <source>The model has no stored held-out predictions. Train it again, with at least two clips of a class.</source>
        <translation>Das Modell hat keine gespeicherten Vorhersagen für zurückgehaltene Clips. Trainieren Sie es erneut, mit mindestens zwei Clips einer Klasse.</translation>
    </message>
    <message>
        <source>The video cannot be written: %1.</source>
        <translation>Das Video kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>This file exists, and an exported video never replaces one. Choose another name.</source>
        <translation>Diese Datei existiert bereits, und ein exportiertes Video ersetzt keine Datei. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The plate points do not fit one plane: the largest residual is %1 mm, at point %3; expected at most %2 mm. Check each point&apos;s coordinates.</source>
        <translation>Die Punkte der Bauplatte passen nicht zu einer Ebene: Das größte Residuum ist %1 mm, bei Punkt %3; erwartet sind höchstens %2 mm. Prüfen Sie die Koordinaten jedes Punkts.</translation>
    </message>
    <message>
        <source>At the nominal energy, %1 of %2 monitored exposures were in alarm.</source>
        <translation>Bei Nennenergie waren %1 von %2 überwachten Belichtungen im Alarm.</translation>
    </message>
    <message>
        <source>The agreement with porosity requires %1 monitored steps with a porosity.</source>
        <translation>Der Abgleich mit der Porosität erfordert %1 überwachte Stufen mit einer Porosität.</translation>
    </message>
    <message>
        <source>Over %1 steps, the rank correlation of porosity with the deviation is %2 (p = %3).</source>
        <translation>Über %1 Stufen beträgt die Rangkorrelation von Porosität und Abweichung %2 (p = %3).</translation>
    </message>
    <message>
        <source>Expected a number from %1 to %2.</source>
        <translation>Erwartet wird eine Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>The number of steps</source>
        <translation>Die Anzahl der Stufen</translation>
    </message>
    <message>
        <source>The build has no such lasing in layers %1 to %2.</source>
        <translation>Der Baujob hat in den Schichten %1 bis %2 keine solche Belichtung.</translation>
    </message>
    <message>
        <source>An earlier row also covers part %1 in layer %2.</source>
        <translation>Eine frühere Zeile umfasst ebenfalls Bauteil %1 in Schicht %2.</translation>
    </message>
    <message>
        <source>%1: The cached measurements have another capture rate, and are not used. Set the rate with the command &quot;rate&quot; before &quot;measure&quot;.</source>
        <translation>%1: Die Messwerte im Cache haben eine andere Aufnahmerate und werden nicht verwendet. Legen Sie die Rate mit dem Befehl „rate“ vor „measure“ fest.</translation>
    </message>
    <message>
        <source>%1: Frames %2 to %3 are not cached for these settings. They and any later missing frames are measured now.</source>
        <translation>%1: Die Bilder %2 bis %3 liegen für diese Einstellungen nicht im Cache. Sie und alle später fehlenden Bilder werden jetzt gemessen.</translation>
    </message>
</context>
<context>
    <name>GroupLayout</name>
    <message>
        <source>Only the band of the reference is drawn.</source>
        <translation>Nur das Band der Referenz ist gezeichnet.</translation>
    </message>
</context>
<context>
    <name>HandoverSummary</name>
    <message>
        <source>Since %1, with data up to %2</source>
        <translation>Seit %1, mit Daten bis %2</translation>
    </message>
    <message>
        <source>Layers %1 to %2</source>
        <translation>Schichten %1 bis %2</translation>
    </message>
    <message>
        <source>No layer has ended</source>
        <translation>Keine Schicht wurde beendet</translation>
    </message>
    <message>
        <source>Not monitored for %1</source>
        <translation>Nicht überwacht: %1</translation>
    </message>
    <message>
        <source>New alarms: %1. Not acknowledged in the whole build: %2</source>
        <translation>Neue Alarme: %1. Im gesamten Baujob nicht quittiert: %2</translation>
    </message>
    <message>
        <source>Parts with an alarm: %1</source>
        <translation>Bauteile mit Alarm: %1</translation>
    </message>
    <message>
        <source>Alarm %1 in %2. %3</source>
        <translation>Alarm %1 in %2. %3</translation>
    </message>
</context>
<context>
    <name>HistoryFigures</name>
    <message>
        <source>Build, in order of start</source>
        <translation>Baujob, nach Startzeit</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>Nicht gemessen</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>Systemstandard</translation>
    </message>
</context>
<context>
    <name>LogEntry</name>
    <message>
        <source>Layers of exposures %1 to %2 shifted by %3</source>
        <translation>Schichten der Belichtungen %1 bis %2 um %3 verschoben</translation>
    </message>
    <message>
        <source>Exposures %1 to %2 moved to part %3</source>
        <translation>Belichtungen %1 bis %2 zu Bauteil %3 verschoben</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Alarm %1 in %2</source>
        <translation>Alarm %1 in %2</translation>
    </message>
    <message>
        <source>Alarm %1 acknowledged</source>
        <translation>Alarm %1 quittiert</translation>
    </message>
    <message>
        <source>Alarm %1 marked as false</source>
        <translation>Alarm %1 als Fehlalarm markiert</translation>
    </message>
    <message>
        <source>Camera calibrated</source>
        <translation>Kamera kalibriert</translation>
    </message>
    <message>
        <source>Sensitivity set to %1</source>
        <translation>Empfindlichkeit auf %1 gesetzt</translation>
    </message>
    <message>
        <source>Learning the reference again</source>
        <translation>Referenz wird neu gelernt</translation>
    </message>
    <message>
        <source>MQTT publishing has failed, but monitoring continues</source>
        <translation>Das Senden per MQTT ist fehlgeschlagen, die Überwachung läuft weiter</translation>
    </message>
    <message>
        <source>MQTT publishing works again</source>
        <translation>Das Senden per MQTT funktioniert wieder</translation>
    </message>
    <message>
        <source>%1… (in full in the log)</source>
        <translation>%1… (vollständig im Protokoll)</translation>
    </message>
    <message>
        <source>Resumed after %1 without monitoring</source>
        <translation>Fortgesetzt nach %1 ohne Überwachung</translation>
    </message>
    <message>
        <source>Alarm %1 continues in %2</source>
        <translation>Alarm %1 dauert an in %2</translation>
    </message>
    <message>
        <source>Not monitored. %1</source>
        <translation>Nicht überwacht. %1</translation>
    </message>
    <message>
        <source>Monitoring restored</source>
        <translation>Überwachung läuft wieder</translation>
    </message>
    <message>
        <source>Storage has failed, but monitoring continues</source>
        <translation>Speichern fehlgeschlagen, die Überwachung läuft weiter</translation>
    </message>
    <message>
        <source>Storage restored</source>
        <translation>Speichern funktioniert wieder</translation>
    </message>
    <message>
        <source>Reference learned from %1 s of lasing</source>
        <translation>Referenz aus %1 s Laserbetrieb gelernt</translation>
    </message>
    <message>
        <source>Layer number confirmed</source>
        <translation>Schichtnummer bestätigt</translation>
    </message>
    <message>
        <source>Layer number shifted by %1</source>
        <translation>Schichtnummer um %1 verschoben</translation>
    </message>
    <message>
        <source>Layers missed, as estimated from the layer time: %1. Check the layer number</source>
        <translation>Verpasste Schichten, aus der Schichtzeit geschätzt: %1. Prüfen Sie die Schichtnummer</translation>
    </message>
    <message>
        <source>Build details changed. %1</source>
        <translation>Angaben zum Baujob geändert. %1</translation>
    </message>
    <message>
        <source>Alarm %1: not monitored for %2. %3</source>
        <translation>Alarm %1: seit %2 nicht überwacht. %3</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Reference replaced</source>
        <translation>Referenz ersetzt</translation>
    </message>
    <message>
        <source>The last planned layer has ended</source>
        <translation>Die letzte geplante Schicht ist beendet</translation>
    </message>
    <message>
        <source>Notifications are not delivered, but monitoring continues</source>
        <translation>Benachrichtigungen werden nicht zugestellt, die Überwachung läuft weiter</translation>
    </message>
    <message>
        <source>Notifications are delivered again</source>
        <translation>Benachrichtigungen werden wieder zugestellt</translation>
    </message>
    <message>
        <source>Requested from another window: %1</source>
        <translation>Aus einem anderen Fenster angefordert: %1</translation>
    </message>
    <message>
        <source>The clip of alarm %1 could not be stored in full</source>
        <translation>Der Clip von Alarm %1 konnte nicht vollständig gespeichert werden</translation>
    </message>
    <message>
        <source>The job does not match the camera image</source>
        <translation>Die Jobdatei passt nicht zum Kamerabild</translation>
    </message>
    <message>
        <source>The job matches the camera image again</source>
        <translation>Die Jobdatei passt wieder zum Kamerabild</translation>
    </message>
    <message>
        <source>No lasing is seen on these parts of the job</source>
        <translation>Auf diesen Bauteilen der Jobdatei ist keine Belichtung zu sehen</translation>
    </message>
</context>
<context>
    <name>MapSceneFactory</name>
    <message>
        <source>Verdict</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Energy against the reference</source>
        <translation>Energie gegenüber der Referenz</translation>
    </message>
    <message>
        <source>Not evaluated</source>
        <translation>Nicht ausgewertet</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>Landung</translation>
    </message>
    <message>
        <source>%1, by %2, %3</source>
        <translation>%1, von %2, %3</translation>
    </message>
</context>
<context>
    <name>ModelFormatter</name>
    <message>
        <source>Random forest</source>
        <translation>Random Forest</translation>
    </message>
    <message>
        <source>Linear SVM</source>
        <translation>Lineare SVM</translation>
    </message>
    <message>
        <source>RBF SVM</source>
        <translation>RBF-SVM</translation>
    </message>
    <message>
        <source>One-class SVM</source>
        <translation>Ein-Klassen-SVM</translation>
    </message>
    <message>
        <source>Discriminant analysis</source>
        <translation>Diskriminanzanalyse</translation>
    </message>
    <message>
        <source>Automatic features</source>
        <translation>Automatische Merkmale</translation>
    </message>
    <message>
        <source>Physical features</source>
        <translation>Physikalische Merkmale</translation>
    </message>
    <message>
        <source>The paper&apos;s features</source>
        <translation>Merkmale der Studie</translation>
    </message>
    <message>
        <source>Count only</source>
        <translation>Nur Anzahl</translation>
    </message>
    <message>
        <source>%1 trees, %2 × √n features a split</source>
        <translation>%1 Bäume, %2 × √n Merkmale je Teilung</translation>
    </message>
    <message>
        <source>C = %1</source>
        <translation>C = %1</translation>
    </message>
    <message>
        <source>C = %1, γ = %2/n</source>
        <translation>C = %1, γ = %2/n</translation>
    </message>
    <message>
        <source>shrinkage %1</source>
        <translation>Schrumpfung %1</translation>
    </message>
    <message>
        <source>accepts 95% of good windows</source>
        <translation>akzeptiert 95% der guten Fenster</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 Zellen</translation>
    </message>
    <message>
        <source>K, count and hull</source>
        <translation>K, Anzahl und Hülle</translation>
    </message>
    <message>
        <source>physical features</source>
        <translation>physikalische Merkmale</translation>
    </message>
    <message>
        <source>count only</source>
        <translation>nur Anzahl</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>window of %1</source>
        <translation>Fenster %1</translation>
    </message>
    <message>
        <source>No class has two clips, so none could be held out.</source>
        <translation>Keine Klasse hat zwei Clips, daher ließ sich keiner zurückhalten.</translation>
    </message>
    <message>
        <source>builds</source>
        <translation>Baujobs</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>specimens</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>recordings</source>
        <translation>Aufnahmen</translation>
    </message>
    <message>
        <source>%1 folds that hold out whole %2</source>
        <translation>%1 Folds, die ganze %2 zurückhalten</translation>
    </message>
    <message>
        <source>clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>%1, in %2.</source>
        <translation>%1, in %2.</translation>
    </message>
    <message>
        <source>%1 of a separate test set.</source>
        <translation>%1 einer separaten Testmenge.</translation>
    </message>
    <message>
        <source>%1 of a separate test set. In %2: %3.</source>
        <translation>%1 einer separaten Testmenge. In %2: %3.</translation>
    </message>
    <message>
        <source>Lowest recall: %1</source>
        <translation>Niedrigster Recall: %1</translation>
    </message>
    <message>
        <source>Recall: %1</source>
        <translation>Recall: %1</translation>
    </message>
    <message>
        <source>bad from %1</source>
        <translation>schlecht ab %1</translation>
    </message>
    <message>
        <source>95% interval %1 to %2, over %3 clips</source>
        <translation>95-%-Intervall %1 bis %2, über %3 Clips</translation>
    </message>
</context>
<context>
    <name>MonitorFormatter</name>
    <message>
        <source>MQTT connected</source>
        <translation>MQTT verbunden</translation>
    </message>
    <message>
        <source>MQTT disconnected, %1 queued</source>
        <translation>MQTT getrennt, %1 ausstehend</translation>
    </message>
    <message>
        <source>Layer %1, part %2</source>
        <translation>Schicht %1, Bauteil %2</translation>
    </message>
    <message>
        <source>unfamiliar to the model</source>
        <translation>dem Modell unbekannt</translation>
    </message>
    <message>
        <source>like %1</source>
        <translation>wie %1</translation>
    </message>
    <message>
        <source>Check the laser power, the focus, the protective window and the powder layer.</source>
        <translation>Prüfen Sie Laserleistung, Fokus, Schutzglas und Pulverschicht.</translation>
    </message>
    <message>
        <source>Check for excess energy, a short powder feed or heat accumulation.</source>
        <translation>Prüfen Sie auf zu hohe Energie, Pulvermangel oder Wärmestau.</translation>
    </message>
    <message>
        <source>Check the gas flow rate, the filter and the nozzles.</source>
        <translation>Prüfen Sie Gasstrom, Filter und Düsen.</translation>
    </message>
    <message>
        <source>Check this laser&apos;s power, focus and protective window.</source>
        <translation>Prüfen Sie Leistung, Fokus und Schutzglas dieses Lasers.</translation>
    </message>
</context>
<context>
    <name>MonitorState</name>
    <message>
        <source>Laser off</source>
        <translation>Laser aus</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Not monitored</source>
        <translation>Nicht überwacht</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>Alarm</translation>
    </message>
</context>
<context>
    <name>MonitorStatus</name>
    <message>
        <source>Collecting the first frames</source>
        <translation>Erste Bilder werden gesammelt</translation>
    </message>
    <message>
        <source>Calibrating the camera</source>
        <translation>Kamera wird kalibriert</translation>
    </message>
    <message>
        <source>This may wait until the laser is on.</source>
        <translation>Das kann dauern, bis der Laser an ist.</translation>
    </message>
    <message>
        <source>Learning the reference from the first layers</source>
        <translation>Referenz wird aus den ersten Schichten gelernt</translation>
    </message>
    <message>
        <source>Make sure that these layers are good.</source>
        <translation>Stellen Sie sicher, dass diese Schichten gut sind.</translation>
    </message>
    <message>
        <source>The monitor is not running</source>
        <translation>Die Überwachung läuft nicht</translation>
    </message>
    <message>
        <source>No camera signal</source>
        <translation>Kein Kamerasignal</translation>
    </message>
    <message>
        <source>Check the camera and its cable. The connection is retried every second.</source>
        <translation>Prüfen Sie die Kamera und ihr Kabel. Die Verbindung wird jede Sekunde erneut versucht.</translation>
    </message>
    <message>
        <source>Most frames are missed</source>
        <translation>Die meisten Bilder gehen verloren</translation>
    </message>
    <message>
        <source>Close other programs, or lower the camera&apos;s rate.</source>
        <translation>Schließen Sie andere Programme oder senken Sie die Bildrate.</translation>
    </message>
    <message>
        <source>The image has too many bright spots to measure</source>
        <translation>Das Bild hat zu viele helle Flecken zum Messen</translation>
    </message>
    <message>
        <source>Lower the camera&apos;s gain, or dim the chamber&apos;s light.</source>
        <translation>Senken Sie die Verstärkung oder dimmen Sie das Bauraumlicht.</translation>
    </message>
    <message>
        <source>The image is frozen</source>
        <translation>Das Bild ist eingefroren</translation>
    </message>
    <message>
        <source>Check the camera and the capture card.</source>
        <translation>Prüfen Sie Kamera und Capture-Karte.</translation>
    </message>
    <message>
        <source>The image is dark</source>
        <translation>Das Bild ist dunkel</translation>
    </message>
    <message>
        <source>Check that nothing covers the lens or the window.</source>
        <translation>Prüfen Sie, ob Objektiv oder Sichtfenster verdeckt sind.</translation>
    </message>
    <message>
        <source>No lasing is detected</source>
        <translation>Kein Laserbetrieb erkannt</translation>
    </message>
    <message>
        <source>The build is not running, or the camera does not see it. Check that the lens is not covered.</source>
        <translation>Der Baujob läuft nicht, oder die Kamera sieht ihn nicht. Prüfen Sie, ob das Objektiv verdeckt ist.</translation>
    </message>
    <message>
        <source>The camera has moved</source>
        <translation>Die Kamera wurde bewegt</translation>
    </message>
    <message>
        <source>Restore its position, or calibrate again to accept the new view.</source>
        <translation>Stellen Sie ihre Position wieder her oder kalibrieren Sie neu, um die neue Ansicht zu übernehmen.</translation>
    </message>
    <message>
        <source>The image is out of focus</source>
        <translation>Das Bild ist unscharf</translation>
    </message>
    <message>
        <source>Focus the lens on the plate.</source>
        <translation>Stellen Sie das Objektiv auf die Bauplatte scharf.</translation>
    </message>
    <message>
        <source>The image is dimmer: soot on the window, or a shorter exposure time</source>
        <translation>Das Bild ist dunkler: Schmauch am Sichtfenster oder kürzere Belichtungszeit</translation>
    </message>
    <message>
        <source>Clean the window, or restore the camera&apos;s exposure.</source>
        <translation>Reinigen Sie das Sichtfenster oder stellen Sie die Belichtungszeit zurück.</translation>
    </message>
    <message>
        <source>The image is brighter: the exposure has changed</source>
        <translation>Das Bild ist heller: Die Belichtungszeit hat sich geändert</translation>
    </message>
    <message>
        <source>Restore the camera&apos;s exposure and gain, and switch automatic exposure off.</source>
        <translation>Stellen Sie Belichtungszeit und Verstärkung zurück und schalten Sie die Belichtungsautomatik aus.</translation>
    </message>
    <message>
        <source>The camera&apos;s frame size, bit depth or frame rate has changed</source>
        <translation>Bildgröße, Bittiefe oder Bildrate der Kamera hat sich geändert</translation>
    </message>
    <message>
        <source>Restore the camera&apos;s settings, or start a new build.</source>
        <translation>Stellen Sie die Kameraeinstellungen wieder her oder beginnen Sie einen neuen Baujob.</translation>
    </message>
    <message>
        <source>A second heated zone is in view</source>
        <translation>Eine zweite Prozesszone ist im Bild</translation>
    </message>
    <message>
        <source>%1% more spatter</source>
        <translation>%1% mehr Spritzer</translation>
    </message>
    <message>
        <source>%1% less spatter</source>
        <translation>%1% weniger Spritzer</translation>
    </message>
    <message>
        <source>spread %1% wider</source>
        <translation>Ausbreitung %1% weiter</translation>
    </message>
    <message>
        <source>spread %1% narrower</source>
        <translation>Ausbreitung %1% enger</translation>
    </message>
    <message>
        <source>heated zone %1% larger</source>
        <translation>Prozesszone %1% größer</translation>
    </message>
    <message>
        <source>heated zone %1% smaller</source>
        <translation>Prozesszone %1% kleiner</translation>
    </message>
    <message>
        <source>%1; like %2</source>
        <translation>%1; wie %2</translation>
    </message>
    <message>
        <source>Within limits</source>
        <translation>Innerhalb der Grenzen</translation>
    </message>
    <message>
        <source>No heated zone</source>
        <translation>Keine Prozesszone</translation>
    </message>
    <message>
        <source>Learning a new pass or position</source>
        <translation>Ein neuer Durchgang oder eine neue Position wird gelernt</translation>
    </message>
    <message>
        <source>This takes about two layers.</source>
        <translation>Das dauert etwa zwei Schichten.</translation>
    </message>
    <message>
        <source>The metrics vary too much to detect an energy change of 30% within two layers</source>
        <translation>Die Messgrößen streuen zu stark, um eine Energieänderung von 30 % innerhalb von zwei Schichten zu erkennen</translation>
    </message>
    <message>
        <source>Learn the reference from more layers, raise the sensitivity, or use a higher frame rate or a closer view.</source>
        <translation>Lernen Sie die Referenz aus mehr Schichten, erhöhen Sie die Empfindlichkeit, oder verwenden Sie eine höhere Bildrate oder einen engeren Bildausschnitt.</translation>
    </message>
    <message>
        <source>The image is overexposed</source>
        <translation>Das Bild ist überbelichtet</translation>
    </message>
    <message>
        <source>Switch the chamber&apos;s light off, or lower the camera&apos;s exposure time and gain.</source>
        <translation>Schalten Sie das Licht der Kammer aus, oder verringern Sie Belichtungszeit und Verstärkung der Kamera.</translation>
    </message>
    <message>
        <source>The video repeats earlier frames</source>
        <translation>Das Video wiederholt frühere Bilder</translation>
    </message>
    <message>
        <source>Check that the source is the live camera, and restart its encoder or capture card.</source>
        <translation>Prüfen Sie, ob die Quelle die Live-Kamera ist, und starten Sie deren Encoder oder Capture-Karte neu.</translation>
    </message>
    <message>
        <source>This reference measures one laser only. Learn a new reference, or mask the reflection.</source>
        <translation>Diese Referenz misst nur einen Laser. Lernen Sie eine neue Referenz, oder maskieren Sie die Spiegelung.</translation>
    </message>
    <message>
        <source>lack-of-fusion risk</source>
        <translation>Risiko von Bindefehlern</translation>
    </message>
    <message>
        <source>keyhole risk</source>
        <translation>Keyhole-Risiko</translation>
    </message>
    <message>
        <source>check the gas flow</source>
        <translation>Gasstrom prüfen</translation>
    </message>
    <message>
        <source>this laser is stronger than the others</source>
        <translation>dieser Laser ist stärker als die anderen</translation>
    </message>
    <message>
        <source>this laser is weaker than the others</source>
        <translation>dieser Laser ist schwächer als die anderen</translation>
    </message>
    <message>
        <source>%1% more plume</source>
        <translation>%1 % mehr Dampffahne</translation>
    </message>
    <message>
        <source>%1% less plume</source>
        <translation>%1 % weniger Dampffahne</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>%1; worse than alarm %2</source>
        <translation>%1; stärker als Alarm %2</translation>
    </message>
    <message>
        <source>layer %1, whole build</source>
        <translation>Schicht %1, gesamter Baujob</translation>
    </message>
    <message>
        <source>layer %1, laser %2</source>
        <translation>Schicht %1, Laser %2</translation>
    </message>
    <message>
        <source>layer %1, part %2, laser %3</source>
        <translation>Schicht %1, Bauteil %2, Laser %3</translation>
    </message>
    <message>
        <source>layer %1, part %2</source>
        <translation>Schicht %1, Bauteil %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Detects an energy change of %1% in the whole build, or %2% in one part, within %3 layers</source>
        <translation>Erkennt innerhalb von %3 Schichten eine Energieänderung von %1 % im gesamten Baujob oder %2 % in einem Bauteil</translation>
    </message>
</context>
<context>
    <name>ProcessMapFigure</name>
    <message>
        <source>Ejection rate</source>
        <translation>Auswurfrate</translation>
    </message>
    <message>
        <source>Median spatter speed</source>
        <translation>Median der Spritzergeschwindigkeit</translation>
    </message>
    <message>
        <source>Median angle</source>
        <translation>Median des Winkels</translation>
    </message>
    <message>
        <source>Median diameter</source>
        <translation>Median des Durchmessers</translation>
    </message>
    <message>
        <source>Median lifetime</source>
        <translation>Median der Lebensdauer</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>Vorhergesagte Klasse</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Process window</source>
        <translation>Prozessfenster</translation>
    </message>
    <message>
        <source>Colour: %1.</source>
        <translation>Farbe: %1.</translation>
    </message>
    <message>
        <source>Out of distribution</source>
        <translation>Außerhalb der Verteilung</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Colour: the most frequent predicted class, with its share of the windows. Training clips have their held-out predictions.</source>
        <translation>Farbe: die häufigste vorhergesagte Klasse, mit ihrem Anteil an den Fenstern. Für Trainingsclips gelten die zurückgehaltenen Vorhersagen.</translation>
    </message>
    <message>
        <source>Without tests, there is no process window.</source>
        <translation>Ohne Tests gibt es kein Prozessfenster.</translation>
    </message>
    <message>
        <source>Shaded: the reference, %1. All other settings differ significantly from it.</source>
        <translation>Schattiert: die Referenz, %1. Alle anderen Einstellungen unterscheiden sich signifikant von ihr.</translation>
    </message>
    <message>
        <source>Process map</source>
        <translation>Prozesskarte</translation>
    </message>
    <message>
        <source>Train a model to map its predictions.</source>
        <translation>Trainieren Sie ein Modell, um seine Vorhersagen zu kartieren.</translation>
    </message>
    <message>
        <source>Shaded: the settings that do not differ significantly from the reference, %1. Their %2 may still differ by −%3% to +%4%.</source>
        <translation>Schattiert: die Einstellungen, die sich nicht signifikant von der Referenz %1 unterscheiden. Ihre %2 kann dennoch um −%3 % bis +%4 % abweichen.</translation>
    </message>
    <message>
        <source>Line energy (J/mm)</source>
        <translation>Streckenenergie (J/mm)</translation>
    </message>
</context>
<context>
    <name>QLabel</name>
    <message>
        <source>There are %1 more warnings; hover here to read them.</source>
        <translation>Es gibt %1 weitere Warnungen; zum Lesen hierher zeigen.</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>This video is simulated. It demonstrates the software and does not represent real parts.</source>
        <translation>Dieses Video ist simuliert. Es demonstriert die Software und sagt nichts über echte Bauteile aus.</translation>
    </message>
</context>
<context>
    <name>SampleSizeFigure</name>
    <message>
        <source>Sample size</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Detectable change</source>
        <translation>Erkennbare Änderung</translation>
    </message>
    <message>
        <source>Replicates per group (%1)</source>
        <translation>Replikate je Gruppe (%1)</translation>
    </message>
    <message>
        <source>Detectable change in %1 (%)</source>
        <translation>Erkennbare Änderung der %1 (%)</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Aufgenommen</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Erforderlich</translation>
    </message>
    <message>
        <source>Detecting an increase of %1% in the %2 takes %3 replicates (%4) per group. The %5 recorded detect %6%. Both hold for a contrast with 80% power, and for the variation seen in these clips.</source>
        <translation>Um eine Zunahme der %2 um %1 % zu erkennen, sind %3 Replikate (%4) je Gruppe nötig. Die %5 aufgenommenen erkennen %6 %. Beides gilt für einen Kontrast mit 80 % Teststärke und für die Streuung in diesen Clips.</translation>
    </message>
</context>
<context>
    <name>SetupChecker</name>
    <message>
        <source>Connecting…</source>
        <translation>Verbinden…</translation>
    </message>
    <message>
        <source>%1. Close other programs, or lower the rate.</source>
        <translation>%1. Schließen Sie andere Programme oder senken Sie die Bildrate.</translation>
    </message>
    <message>
        <source>Too bright. Close the aperture, lower the gain, or dim the chamber&apos;s light.</source>
        <translation>Zu hell. Blenden Sie ab, senken Sie die Verstärkung oder dimmen Sie das Bauraumlicht.</translation>
    </message>
    <message>
        <source>Waiting for the laser.</source>
        <translation>Warten auf den Laser.</translation>
    </message>
    <message>
        <source>Too little spatter is visible. Open the aperture, or increase the exposure time.</source>
        <translation>Zu wenige Spritzer sichtbar. Öffnen Sie die Blende oder belichten Sie länger.</translation>
    </message>
    <message>
        <source>About %1 streaks a frame; the zone&apos;s radius is %2 px.</source>
        <translation>Etwa %1 Spuren je Bild; Zonenradius %2 px.</translation>
    </message>
    <message>
        <source>About %1 dots a frame; the zone&apos;s radius is %2 px.</source>
        <translation>Etwa %1 Punkte je Bild; Zonenradius %2 px.</translation>
    </message>
    <message>
        <source>Waiting for spatter.</source>
        <translation>Warten auf Spritzer.</translation>
    </message>
    <message>
        <source>Spatter is blurred by %1 px. Adjust the focus to minimize this value.</source>
        <translation>Die Spritzer sind um %1 px unscharf. Stellen Sie den Fokus so ein, dass dieser Wert minimal wird.</translation>
    </message>
    <message>
        <source>Spatter is sharp, to %1 px.</source>
        <translation>Die Spritzer sind auf %1 px scharf.</translation>
    </message>
    <message>
        <source>%1 free in %2.</source>
        <translation>%1 frei in %2.</translation>
    </message>
    <message>
        <source>The disk budget exceeds the available space.</source>
        <translation>Der Platz reicht nicht für das Speicherlimit.</translation>
    </message>
    <message>
        <source>The budget holds the frames of the last %1 h of lasing.</source>
        <translation>Das Limit fasst die Bilder der letzten %1 h Laserbetrieb.</translation>
    </message>
    <message>
        <source>The hours that fit are estimated once the laser is on.</source>
        <translation>Wie viele Stunden passen, wird bei laufendem Laser geschätzt.</translation>
    </message>
    <message>
        <source>The disk holds only %1 h of lasing. Lower the disk budget, or free some space.</source>
        <translation>Der Datenträger fasst nur %1 h Laserbetrieb. Senken Sie das Speicherlimit oder schaffen Sie Platz.</translation>
    </message>
</context>
<context>
    <name>SummaryFigures</name>
    <message>
        <source>Total length (%1)</source>
        <translation>Gesamtlänge (%1)</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>Spatters</source>
        <translation>Spritzer</translation>
    </message>
    <message>
        <source>Hull area (%1)</source>
        <translation>Hüllfläche (%1)</translation>
    </message>
    <message>
        <source>Simple benchmarks</source>
        <translation>Einfache Kennwerte</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>x (%1)</source>
        <translation>x (%1)</translation>
    </message>
    <message>
        <source>y (%1)</source>
        <translation>y (%1)</translation>
    </message>
    <message>
        <source>The centroids of %1 frames from each group, superimposed around the heated zone and on one scale.</source>
        <translation>Die Schwerpunkte aus %1 Bildern je Gruppe, um die Prozesszone überlagert und im selben Maßstab.</translation>
    </message>
    <message>
        <source>The mean segment length in each polar cell of a frame for %1, then each other group&apos;s difference from that, on one scale.</source>
        <translation>Die mittlere Segmentlänge je Polarzelle und Bild für %1, dann die Differenz jeder anderen Gruppe dazu, auf einer Skala.</translation>
    </message>
    <message>
        <source>Length (%1)</source>
        <translation>Länge (%1)</translation>
    </message>
    <message>
        <source>Δ length (%1)</source>
        <translation>Δ Länge (%1)</translation>
    </message>
    <message>
        <source>No clip has both values</source>
        <translation>Kein Clip hat beide Werte</translation>
    </message>
    <message>
        <source>Part quality</source>
        <translation>Bauteilqualität</translation>
    </message>
    <message>
        <source>Energy density (J/mm³)</source>
        <translation>Energiedichte (J/mm³)</translation>
    </message>
    <message>
        <source>Add a column of numbers to the clip table, such as density or pore sphericity, and it is plotted here.</source>
        <translation>Ergänzen Sie die Cliptabelle um eine Zahlenspalte, etwa Dichte oder Porensphärizität, dann wird sie hier dargestellt.</translation>
    </message>
    <message>
        <source>Otsu level of a frame</source>
        <translation>Otsu-Schwelle eines Bildes</translation>
    </message>
    <message>
        <source>The Otsu levels of the calibration frames, with the threshold in use, %1, dashed.</source>
        <translation>Die Otsu-Schwellen der Kalibrierbilder; die verwendete Schwelle, %1, ist gestrichelt.</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Verwendet</translation>
    </message>
    <message>
        <source>−log₁₀ p</source>
        <translation>−log₁₀ p</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Significance</source>
        <translation>Signifikanz</translation>
    </message>
    <message>
        <source>Threshold (gray level)</source>
        <translation>Schwelle (Grauwert)</translation>
    </message>
    <message>
        <source>Threshold above the background</source>
        <translation>Schwelle über dem Hintergrund</translation>
    </message>
    <message>
        <source>Spatter positions</source>
        <translation>Lage der Spritzer</translation>
    </message>
    <message>
        <source>Streak distribution</source>
        <translation>Verteilung der Leuchtspuren</translation>
    </message>
    <message>
        <source>%1 against energy density, spatter amount and spatter spread. Each dot is a clip.</source>
        <translation>%1 über der Energiedichte sowie über Menge und Ausbreitung der Spritzer. Jeder Punkt ist ein Clip.</translation>
    </message>
    <message>
        <source>Half-maximum distance (%1)</source>
        <translation>Halbwertsabstand (%1)</translation>
    </message>
    <message>
        <source>At the half-maximum distance, a clip&apos;s curve reaches half of its last value.</source>
        <translation>Beim Halbwertsabstand erreicht die Kurve eines Clips die Hälfte ihres Endwerts.</translation>
    </message>
    <message>
        <source>Threshold sensitivity</source>
        <translation>Einfluss der Schwelle</translation>
    </message>
    <message>
        <source>Change in length (%)</source>
        <translation>Änderung der Länge (%)</translation>
    </message>
    <message>
        <source>Change in segments (%)</source>
        <translation>Änderung der Segmente (%)</translation>
    </message>
    <message>
        <source>Change in spatters (%)</source>
        <translation>Änderung der Spritzer (%)</translation>
    </message>
    <message>
        <source>Change in hull area (%)</source>
        <translation>Änderung der Hüllfläche (%)</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>Getestet</translation>
    </message>
    <message>
        <source>Descriptive</source>
        <translation>Beschreibend</translation>
    </message>
    <message>
        <source>Geometric group means per frame with 95% confidence intervals, beside the clip means.</source>
        <translation>Geometrische Gruppenmittel je Bild mit 95-%-Konfidenzintervallen, daneben die Clipmittel.</translation>
    </message>
    <message>
        <source>Then the changes from %1, with the intervals of the contrasts; filled where they exclude zero. Only the %2 enters the result.</source>
        <translation>Danach die Änderungen gegenüber %1, mit den Intervallen der Kontraste; gefüllt, wo sie die Null ausschließen. Nur die %2 geht in das Ergebnis ein.</translation>
    </message>
    <message>
        <source>The last panel has the group means, with 95% intervals where a group has several specimens.</source>
        <translation>Das letzte Teilbild zeigt die Gruppenmittel, mit 95-%-Intervallen, wo eine Gruppe mehrere Proben hat.</translation>
    </message>
    <message>
        <source>Then, from up to 24 frames of each clip at each threshold: the count with its 95% interval, and the two tests&apos; p-values, down to 10⁻⁶, or 10⁻⁴ from permutations. Above the dashes, the groups differ.</source>
        <translation>Danach, aus bis zu 24 Bildern je Clip und Schwelle: die Anzahl mit 95%-Intervall und die p-Werte beider Tests bis hinab zu 10⁻⁶, aus Permutationen bis 10⁻⁴. Oberhalb der Strichlinie unterscheiden sich die Gruppen.</translation>
    </message>
    <message>
        <source>Command for the counts at the threshold in use: %1</source>
        <translation>Befehl für die Anzahlen bei der verwendeten Schwelle: %1</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Projects (*%1)</source>
        <translation>Projekte (*%1)</translation>
    </message>
    <message>
        <source>Models (*%1)</source>
        <translation>Modelle (*%1)</translation>
    </message>
    <message>
        <source>References (*%1)</source>
        <translation>Referenzen (*%1)</translation>
    </message>
    <message>
        <source>Groups, with 95% intervals</source>
        <translation>Gruppen mit 95%-Intervallen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Replicates</source>
        <translation>Replikate</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Contrasts against %1</source>
        <translation>Kontraste zu %1</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>Weicht ab</translation>
    </message>
    <message>
        <source>Change in %1</source>
        <translation>Änderung der %1</translation>
    </message>
    <message>
        <source>Where %1 differs</source>
        <translation>Wo %1 abweicht</translation>
    </message>
    <message>
        <source>L, H and the pair correlation</source>
        <translation>L, H und Paarkorrelation</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>%1 × %2 px</source>
        <translation>%1 × %2 px</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>%1 mm/px</source>
        <translation>%1 mm/px</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>Grouped by</source>
        <translation>Gruppiert nach</translation>
    </message>
    <message>
        <source>Replicate</source>
        <translation>Replikat</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Specimen</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Laser-on frames</source>
        <translation>Bilder mit Laser</translation>
    </message>
    <message>
        <source>Spatter comparison</source>
        <translation>Spritzervergleich</translation>
    </message>
    <message>
        <source>Threshold (gray level)</source>
        <translation>Schwelle (Grauwert)</translation>
    </message>
    <message>
        <source>Threshold above the background</source>
        <translation>Schwelle über dem Hintergrund</translation>
    </message>
    <message>
        <source>Videos and images (%1)</source>
        <translation>Videos und Bilder (%1)</translation>
    </message>
    <message>
        <source>not significant</source>
        <translation>nicht signifikant</translation>
    </message>
    <message>
        <source>Group means with simultaneous 95% confidence bands. The spatter distribution is inhomogeneous, so these describe spread, not interaction.</source>
        <translation>Gruppenmittel mit simultanen 95%-Konfidenzbändern. Die Spritzerverteilung ist inhomogen, daher beschreiben sie die Ausbreitung, keine Wechselwirkung.</translation>
    </message>
    <message>
        <source>Nominal zone radius</source>
        <translation>Nominaler Zonenradius</translation>
    </message>
    <message>
        <source>varies</source>
        <translation>variiert</translation>
    </message>
    <message>
        <source>Process parameters</source>
        <translation>Prozessparameter</translation>
    </message>
    <message>
        <source>Main effects and interaction</source>
        <translation>Haupteffekte und Wechselwirkung</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>Largest F of %1</source>
        <translation>Größtes F von %1</translation>
    </message>
    <message>
        <source>Log %1</source>
        <translation>Log. %1</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>Command for the same counts</source>
        <translation>Befehl für dieselben Anzahlen</translation>
    </message>
</context>
<context>
    <name>TrajectoryFigure</name>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>frame</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Ejection rate (1/%1)</source>
        <translation>Auswurfrate (1/%1)</translation>
    </message>
    <message>
        <source>Speed (m/s)</source>
        <translation>Geschwindigkeit (m/s)</translation>
    </message>
    <message>
        <source>Speed (%1/%2)</source>
        <translation>Geschwindigkeit (%1/%2)</translation>
    </message>
    <message>
        <source>Angle clockwise from vertical (°)</source>
        <translation>Winkel rechts der Senkrechten (°)</translation>
    </message>
    <message>
        <source>Apparent diameter (%1)</source>
        <translation>Scheinbarer Durchmesser (%1)</translation>
    </message>
    <message>
        <source>Lifetime (ms)</source>
        <translation>Lebensdauer (ms)</translation>
    </message>
    <message>
        <source>Lifetime (frames)</source>
        <translation>Lebensdauer (Bilder)</translation>
    </message>
    <message>
        <source>Trajectories</source>
        <translation>Flugbahnen</translation>
    </message>
    <message>
        <source>Spatters tracked for at least three frames, projected onto the image plane: motion along the line of sight is not measured. Group means with simultaneous 95% confidence bands. Each p is adjusted for five tests.</source>
        <translation>Über mindestens drei Bilder verfolgte Spritzer, auf die Bildebene projiziert: Bewegung in Blickrichtung wird nicht gemessen. Gruppenmittel mit simultanen 95%-Konfidenzbändern. Jedes p ist für fünf Tests adjustiert.</translation>
    </message>
    <message>
        <source>Percentile (%)</source>
        <translation>Perzentil (%)</translation>
    </message>
</context>
<context>
    <name>VideoPanel</name>
    <message>
        <source>Channel</source>
        <translation>Kanal</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Laser</translation>
    </message>
    <message>
        <source>The laser that is plotted and classified. You can also click its zone.</source>
        <translation>Der Laser, der dargestellt und klassifiziert wird. Sie können auch auf seine Zone klicken.</translation>
    </message>
    <message>
        <source>Laser %1</source>
        <translation>Laser %1</translation>
    </message>
    <message>
        <source>Export with overlays…</source>
        <translation>Mit Überlagerungen exportieren…</translation>
    </message>
</context>
<context>
    <name>WidgetFactory</name>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
</context>
<context>
    <name>spatter::AlarmAnnunciator</name>
    <message>
        <source>Test the sound</source>
        <translation>Ton testen</translation>
    </message>
    <message>
        <source>Mute alarms in this window</source>
        <translation>Alarme in diesem Fenster stummschalten</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>They are muted in this window.</source>
        <translation>Sie sind in diesem Fenster stummgeschaltet.</translation>
    </message>
</context>
<context>
    <name>spatter::AlarmPanel</name>
    <message>
        <source>%1, up to layer %2</source>
        <translation>%1, bis Schicht %2</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>No alarms.</source>
        <translation>Keine Alarme.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Note: what was found or done</source>
        <translation>Notiz: Befund oder Maßnahme</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>Quittieren</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>Fehlalarm</translation>
    </message>
    <message>
        <source>In the replay</source>
        <translation>In der Neubewertung</translation>
    </message>
    <message>
        <source>Enter the reason why this alarm is false.</source>
        <translation>Geben Sie an, warum dies ein Fehlalarm ist.</translation>
    </message>
    <message>
        <source>Dismisses its layers, and sends its clip to the open project&apos;s review queue</source>
        <translation>Verwirft seine Schichten und sendet seinen Clip an die Prüfliste des geöffneten Projekts</translation>
    </message>
    <message>
        <source>Alarm %1: %2</source>
        <translation>Alarm %1: %2</translation>
    </message>
</context>
<context>
    <name>spatter::AlarmSound</name>
    <message>
        <source>The default audio device cannot be used (%1). Connect a loudspeaker, and select it in the system&apos;s sound settings.</source>
        <translation>Das Standard-Audiogerät ist nicht nutzbar (%1). Schließen Sie einen Lautsprecher an und wählen Sie ihn in den Klangeinstellungen des Systems.</translation>
    </message>
</context>
<context>
    <name>spatter::AnnotatedExportDialog</name>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>Erstes Bild</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>Letztes Bild</translation>
    </message>
    <message>
        <source>Playback rate</source>
        <translation>Wiedergaberate</translation>
    </message>
    <message>
        <source>Export with overlays</source>
        <translation>Mit Überlagerungen exportieren</translation>
    </message>
    <message>
        <source>One frame (PNG)</source>
        <translation>Einzelbild (PNG)</translation>
    </message>
    <message>
        <source>Video (MP4)</source>
        <translation>Video (MP4)</translation>
    </message>
    <message>
        <source> fps</source>
        <translation> fps</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>The whole frame is exported, with the visible overlays and a scale bar.</source>
        <translation>Das ganze Bild wird exportiert, mit den sichtbaren Überlagerungen und einem Maßstabsbalken.</translation>
    </message>
    <message>
        <source>The scale bar is in pixels. For millimetres, set a scale in the camera rig.</source>
        <translation>Der Maßstabsbalken zeigt Pixel. Legen Sie für Millimeter einen Maßstab im Kameraaufbau fest.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Stages of the segmentation (PNG)</source>
        <translation>Stufen der Segmentierung (PNG)</translation>
    </message>
    <message>
        <source>Centroids of many frames (PNG)</source>
        <translation>Schwerpunkte vieler Bilder (PNG)</translation>
    </message>
</context>
<context>
    <name>spatter::BuildActions</name>
    <message>
        <source>Save the report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>Resume this build…</source>
        <translation>Baujob fortsetzen…</translation>
    </message>
    <message>
        <source>Sensitivity…</source>
        <translation>Empfindlichkeit…</translation>
    </message>
    <message>
        <source>Save the reference for other builds…</source>
        <translation>Referenz für andere Baujobs speichern…</translation>
    </message>
    <message>
        <source>Calibrate again, and accept the view</source>
        <translation>Neu kalibrieren und Sicht übernehmen</translation>
    </message>
    <message>
        <source>Learn the reference again from the next layers</source>
        <translation>Referenz aus den nächsten Schichten neu lernen</translation>
    </message>
    <message>
        <source>Replay with another reference…</source>
        <translation>Mit anderer Referenz neu bewerten…</translation>
    </message>
    <message>
        <source>Reports (*.pdf *.html)</source>
        <translation>Berichte (*.pdf *.html)</translation>
    </message>
    <message>
        <source>End the replay</source>
        <translation>Neubewertung beenden</translation>
    </message>
    <message>
        <source>Evaluation pauses while the reference is learned from the next layers, which must be good. Continue?</source>
        <translation>Die Bewertung pausiert, während die Referenz aus den nächsten Schichten gelernt wird. Diese müssen gut sein. Fortfahren?</translation>
    </message>
    <message>
        <source>Replay with the current model</source>
        <translation>Mit aktuellem Modell neu bewerten</translation>
    </message>
    <message>
        <source>End monitoring…</source>
        <translation>Überwachung beenden…</translation>
    </message>
    <message>
        <source>End the monitoring of this build? The machine is not stopped: it continues unmonitored.</source>
        <translation>Überwachung dieses Baujobs beenden? Die Maschine wird nicht angehalten: Sie läuft unüberwacht weiter.</translation>
    </message>
    <message>
        <source>Writes the report. It does not stop the machine.</source>
        <translation>Schreibt den Bericht. Die Maschine wird nicht angehalten.</translation>
    </message>
    <message>
        <source>Build details…</source>
        <translation>Angaben zum Baujob…</translation>
    </message>
    <message>
        <source>A change is logged with your name.</source>
        <translation>Eine Änderung wird mit Ihrem Namen protokolliert.</translation>
    </message>
    <message>
        <source>Commissioning test…</source>
        <translation>Inbetriebnahmetest…</translation>
    </message>
    <message>
        <source>Table of energy steps</source>
        <translation>Tabelle der Energiestufen</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
</context>
<context>
    <name>spatter::BuildBanner</name>
    <message>
        <source>%1 of %2 layers.</source>
        <translation>%1 von %2 Schichten.</translation>
    </message>
    <message>
        <source>Alarms: %1, not acknowledged: %2</source>
        <translation>Alarme: %1, nicht quittiert: %2</translation>
    </message>
    <message>
        <source>Alarms: %1</source>
        <translation>Alarme: %1</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Neubewertung</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Lernphase</translation>
    </message>
    <message>
        <source>Alarm, acknowledged</source>
        <translation>Alarm, quittiert</translation>
    </message>
    <message>
        <source>Alarm %1, at %2, is not acknowledged. Now: %3</source>
        <translation>Alarm %1 von %2 ist nicht quittiert. Jetzt: %3</translation>
    </message>
    <message>
        <source>Open alarms: %1</source>
        <translation>Offene Alarme: %1</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>No signal</source>
        <translation>Kein Signal</translation>
    </message>
    <message>
        <source>Start its service again. This window then follows it.</source>
        <translation>Starten Sie ihren Dienst neu. Dieses Fenster folgt ihr dann wieder.</translation>
    </message>
    <message>
        <source>Still active. %1</source>
        <translation>Weiterhin aktiv. %1</translation>
    </message>
    <message>
        <source>Monitoring ended</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
</context>
<context>
    <name>spatter::BuildDetailsForm</name>
    <message>
        <source>Planned layers</source>
        <translation>Geplante Schichten</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Werkstoff</translation>
    </message>
    <message>
        <source>Powder lot</source>
        <translation>Pulvercharge</translation>
    </message>
    <message>
        <source>Parameter set</source>
        <translation>Parametersatz</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Bediener</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Gives the time left, and distinguishes the end of the build from a fault. A job file gives it too.</source>
        <translation>Ergibt die Restzeit und unterscheidet das Ende des Baujobs von einer Störung. Eine Jobdatei liefert die Zahl ebenfalls.</translation>
    </message>
</context>
<context>
    <name>spatter::BuildDocument</name>
    <message>
        <source>With the model %1</source>
        <translation>Mit dem Modell %1</translation>
    </message>
    <message>
        <source>With the reference %1</source>
        <translation>Mit der Referenz %1</translation>
    </message>
    <message>
        <source>The report is saved as %1</source>
        <translation>Der Bericht ist gespeichert als %1</translation>
    </message>
    <message>
        <source>The reference is saved as %1</source>
        <translation>Die Referenz ist gespeichert als %1</translation>
    </message>
    <message>
        <source>Stop monitoring this build before opening another.</source>
        <translation>Beenden Sie die Überwachung dieses Baujobs, bevor Sie einen anderen öffnen.</translation>
    </message>
    <message>
        <source>This build&apos;s notifications are off. Resume it from the setup page to enter the URL again.</source>
        <translation>Die Benachrichtigungen dieses Baujobs sind aus. Setzen Sie ihn über die Einrichtungsseite fort, um die URL erneut einzugeben.</translation>
    </message>
</context>
<context>
    <name>spatter::BuildFaultBar</name>
    <message>
        <source>The monitor has failed. The machine is not monitored.</source>
        <translation>Die Überwachung ist ausgefallen. Die Maschine wird nicht überwacht.</translation>
    </message>
    <message>
        <source>Storage has failed, but monitoring continues. %1</source>
        <translation>Speichern fehlgeschlagen, die Überwachung läuft weiter. %1</translation>
    </message>
    <message>
        <source>MQTT publishing has failed. %1</source>
        <translation>Das Senden per MQTT ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>The last notification was not delivered. %1</source>
        <translation>Die letzte Benachrichtigung wurde nicht zugestellt. %1</translation>
    </message>
    <message>
        <source>Alarms make no sound. %1</source>
        <translation>Alarme sind nicht zu hören. %1</translation>
    </message>
</context>
<context>
    <name>spatter::BuildListDialog</name>
    <message>
        <source>Across builds</source>
        <translation>Baujobübergreifend</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>Baujobs</translation>
    </message>
    <message>
        <source>Two builds by layer</source>
        <translation>Zwei Baujobs nach Schicht</translation>
    </message>
    <message>
        <source>Machine trend</source>
        <translation>Maschinentrend</translation>
    </message>
    <message>
        <source>Reference library</source>
        <translation>Referenzbibliothek</translation>
    </message>
    <message>
        <source>Past builds</source>
        <translation>Frühere Baujobs</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Baujob</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Werkstoff</translation>
    </message>
    <message>
        <source>Store its reference…</source>
        <translation>Referenz ablegen…</translation>
    </message>
    <message>
        <source>Add to a project…</source>
        <translation>Zu Projekt hinzufügen…</translation>
    </message>
    <message>
        <source>There are no builds in %1 yet.</source>
        <translation>In %1 gibt es noch keine Baujobs.</translation>
    </message>
    <message>
        <source>Reading the builds</source>
        <translation>Baujobs werden gelesen</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>Anderer Ordner…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Replay with the current model</source>
        <translation>Mit aktuellem Modell neu bewerten</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>%1 (%2 open)</source>
        <translation>%1 (%2 offen)</translation>
    </message>
    <message>
        <source>%1, log damaged</source>
        <translation>%1, Protokoll beschädigt</translation>
    </message>
</context>
<context>
    <name>spatter::BuildPage</name>
    <message>
        <source>Streak length</source>
        <translation>Spurlänge</translation>
    </message>
    <message>
        <source>Ripley&apos;s K</source>
        <translation>Ripleys K</translation>
    </message>
    <message>
        <source>Plate or spatter</source>
        <translation>Bauplatte oder Spritzer</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>Bauplatte</translation>
    </message>
    <message>
        <source>Polar map</source>
        <translation>Polarkarte</translation>
    </message>
    <message>
        <source>More for this build</source>
        <translation>Mehr zu diesem Baujob</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>Kein Ton</translation>
    </message>
    <message>
        <source>Alarms make no sound. %1</source>
        <translation>Alarme sind nicht zu hören. %1</translation>
    </message>
    <message>
        <source>By layer or by time</source>
        <translation>Nach Schicht oder nach Zeit</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>Nach Schicht</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>Nach Zeit</translation>
    </message>
</context>
<context>
    <name>spatter::BuildPane</name>
    <message>
        <source>Reading the build</source>
        <translation>Baujob wird gelesen</translation>
    </message>
    <message>
        <source>Pages of the build</source>
        <translation>Seiten des Baujobs</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>Überwachung</translation>
    </message>
    <message>
        <source>Parts and findings</source>
        <translation>Bauteile und Befunde</translation>
    </message>
    <message>
        <source>Past builds…</source>
        <translation>Frühere Baujobs…</translation>
    </message>
</context>
<context>
    <name>spatter::BuildPlateView</name>
    <message>
        <source>Parts on the plate</source>
        <translation>Bauteile auf der Bauplatte</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Schicht %1</translation>
    </message>
    <message>
        <source>Layers in alarm</source>
        <translation>Schichten mit Alarm</translation>
    </message>
    <message>
        <source>The parts appear when the first layer ends.</source>
        <translation>Die Bauteile erscheinen nach der ersten Schicht.</translation>
    </message>
    <message>
        <source>No layer was recorded.</source>
        <translation>Es wurde keine Schicht aufgezeichnet.</translation>
    </message>
    <message>
        <source>x (mm)</source>
        <translation>x (mm)</translation>
    </message>
    <message>
        <source>y (mm)</source>
        <translation>y (mm)</translation>
    </message>
</context>
<context>
    <name>spatter::BuildProgressPanel</name>
    <message>
        <source>Progress of the build</source>
        <translation>Fortschritt des Baujobs</translation>
    </message>
    <message>
        <source>No layer yet</source>
        <translation>Noch keine Schicht</translation>
    </message>
    <message>
        <source>Layer %1 of %2</source>
        <translation>Schicht %1 von %2</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Schicht %1</translation>
    </message>
    <message>
        <source>Monitored for %1</source>
        <translation>Überwacht seit %1</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>About %1 left, until %2</source>
        <translation>Noch etwa %1, bis %2</translation>
    </message>
    <message>
        <source>Duration %1, %2 evaluated live</source>
        <translation>Dauer %1, %2 live bewertet</translation>
    </message>
</context>
<context>
    <name>spatter::BuildReviewPanel</name>
    <message>
        <source>Stored frames</source>
        <translation>Gespeicherte Bilder</translation>
    </message>
    <message>
        <source>Normal frames</source>
        <translation>Normale Bilder</translation>
    </message>
    <message>
        <source>Back to live</source>
        <translation>Zurück zu Live</translation>
    </message>
    <message>
        <source>Earlier normal lasing</source>
        <translation>Normaler Laserbetrieb zuvor</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Start a new layer here</source>
        <translation>Hier neue Schicht beginnen</translation>
    </message>
    <message>
        <source>Join this layer to the one before</source>
        <translation>Schicht mit der vorigen verbinden</translation>
    </message>
    <message>
        <source>Number the layers as the machine does…</source>
        <translation>Schichten wie die Maschine nummerieren…</translation>
    </message>
    <message>
        <source>This layer&apos;s number</source>
        <translation>Nummer dieser Schicht</translation>
    </message>
    <message>
        <source>Move this exposure to another part…</source>
        <translation>Belichtung anderem Bauteil zuordnen…</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Bauteil</translation>
    </message>
    <message>
        <source>Around the alarm, at %1</source>
        <translation>Rund um den Alarm, %1</translation>
    </message>
    <message>
        <source>The clip is not stored yet.</source>
        <translation>Der Clip ist noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>The clip could not be stored.</source>
        <translation>Der Clip konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>No normal lasing is stored for this alarm.</source>
        <translation>Zu diesem Alarm ist kein normaler Laserbetrieb gespeichert.</translation>
    </message>
    <message>
        <source>At %1 of the build</source>
        <translation>Bei %1 des Baujobs</translation>
    </message>
    <message>
        <source>These frames are not stored: they have not been written yet, or were deleted to stay within the disk budget.</source>
        <translation>Diese Bilder sind nicht gespeichert: Sie wurden noch nicht geschrieben oder wegen des Speicherlimits gelöscht.</translation>
    </message>
    <message>
        <source>No frames were captured: the camera or the monitor was not running.</source>
        <translation>Es wurden keine Bilder aufgenommen: Die Kamera oder die Überwachung lief nicht.</translation>
    </message>
    <message>
        <source>Select an alarm, a part, a layer or a time to see its frames.</source>
        <translation>Wählen Sie einen Alarm, ein Bauteil, eine Schicht oder einen Zeitpunkt, um die Bilder zu sehen.</translation>
    </message>
    <message>
        <source>Dismissed. %1</source>
        <translation>Verworfen. %1</translation>
    </message>
</context>
<context>
    <name>spatter::BuildTimeline</name>
    <message>
        <source>Build timeline</source>
        <translation>Zeitleiste des Baujobs</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Spatter</source>
        <translation>Spritzer</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Energy (J/mm³)</source>
        <translation>Energie (J/mm³)</translation>
    </message>
</context>
<context>
    <name>spatter::CameraComboBox</name>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Camera %1</source>
        <translation>Kamera %1</translation>
    </message>
</context>
<context>
    <name>spatter::CameraSourceForm</name>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Stream address</source>
        <translation>Stream-Adresse</translation>
    </message>
    <message>
        <source>Stream user</source>
        <translation>Stream-Benutzer</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Stream password</source>
        <translation>Stream-Passwort</translation>
    </message>
    <message>
        <source>Stream certificates</source>
        <translation>Stream-Zertifikate</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Loop playback</source>
        <translation>Endlos wiederholen</translation>
    </message>
    <message>
        <source>Choose a camera</source>
        <translation>Kamera wählen</translation>
    </message>
    <message>
        <source>Network stream</source>
        <translation>Netzwerk-Stream</translation>
    </message>
    <message>
        <source>Simulator: high-speed camera</source>
        <translation>Simulator: Highspeed-Kamera</translation>
    </message>
    <message>
        <source>Simulator: consumer camera</source>
        <translation>Simulator: Consumer-Kamera</translation>
    </message>
    <message>
        <source>Play a recording as live…</source>
        <translation>Aufnahme als Live-Quelle…</translation>
    </message>
    <message>
        <source>Find GenICam</source>
        <translation>GenICam suchen</translation>
    </message>
    <message>
        <source>Search USB and the network for GenICam cameras</source>
        <translation>USB und Netzwerk nach GenICam-Kameras durchsuchen</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Login</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Zertifikate</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source> fps</source>
        <translation> fps</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>Play a recording as live</source>
        <translation>Aufnahme als Live-Quelle abspielen</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>None was found</source>
        <translation>Keine gefunden</translation>
    </message>
    <message>
        <source>Simulator: production machine</source>
        <translation>Simulator: Produktionsmaschine</translation>
    </message>
</context>
<context>
    <name>spatter::CandidateScoresPanel</name>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Train a model with: %1</source>
        <translation>Modell trainieren mit: %1</translation>
    </message>
    <message>
        <source>%1 to %2 · %3</source>
        <translation>%1 bis %2 · %3</translation>
    </message>
    <message>
        <source>The 95% interval of the cross-validated balanced accuracy, and the kind of model</source>
        <translation>Das 95%-Intervall der kreuzvalidierten balancierten Genauigkeit und die Modellart</translation>
    </message>
    <message>
        <source>The 95% interval of the cross-validated accuracy, and the kind of model</source>
        <translation>Das 95%-Intervall der kreuzvalidierten Genauigkeit und die Modellart</translation>
    </message>
</context>
<context>
    <name>spatter::ClassDialog</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>This is good melting</source>
        <translation>Dies ist ein guter Schmelzzustand</translation>
    </message>
    <message>
        <source>Edit class</source>
        <translation>Klasse bearbeiten</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Neue Klasse</translation>
    </message>
    <message>
        <source>such as 99.8% relative density</source>
        <translation>z. B. 99,8% relative Dichte</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>Farbe…</translation>
    </message>
    <message>
        <source>Delete with its labels</source>
        <translation>Samt Labels löschen</translation>
    </message>
    <message>
        <source>delete class</source>
        <translation>Klasse löschen</translation>
    </message>
    <message>
        <source>Power (W)</source>
        <translation>Leistung (W)</translation>
    </message>
    <message>
        <source>Scan speed (mm/s)</source>
        <translation>Scangeschwindigkeit (mm/s)</translation>
    </message>
    <message>
        <source>Pulsed: point distance (µm)</source>
        <translation>Gepulst: Punktabstand (µm)</translation>
    </message>
    <message>
        <source>Pulsed: exposure time (µs)</source>
        <translation>Gepulst: Belichtungszeit (µs)</translation>
    </message>
    <message>
        <source>Hatch distance (µm)</source>
        <translation>Hatchabstand (µm)</translation>
    </message>
    <message>
        <source>Layer thickness (µm)</source>
        <translation>Schichtdicke (µm)</translation>
    </message>
    <message>
        <source>Or energy density (J/mm³)</source>
        <translation>Oder Energiedichte (J/mm³)</translation>
    </message>
    <message>
        <source>Energy density: %1 J/mm³</source>
        <translation>Volumenenergiedichte: %1 J/mm³</translation>
    </message>
    <message>
        <source>Energy density: not known</source>
        <translation>Volumenenergiedichte: unbekannt</translation>
    </message>
    <message>
        <source>edit class</source>
        <translation>Klasse bearbeiten</translation>
    </message>
    <message>
        <source>add class</source>
        <translation>Klasse hinzufügen</translation>
    </message>
    <message>
        <source>Resulting quality</source>
        <translation>Resultierende Qualität</translation>
    </message>
    <message>
        <source>Process parameters (optional)</source>
        <translation>Prozessparameter (optional)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a positive number.</source>
        <translation>„%1“ ist keine positive Zahl.</translation>
    </message>
    <message>
        <source>This is far outside the typical range: check the units.</source>
        <translation>Das liegt weit außerhalb des typischen Bereichs: Prüfen Sie die Einheiten.</translation>
    </message>
</context>
<context>
    <name>spatter::ClassPanel</name>
    <message>
        <source>New class</source>
        <translation>Neue Klasse</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>%1 J/mm³</source>
        <translation>%1 J/mm³</translation>
    </message>
    <message>
        <source>Edit class %1</source>
        <translation>Klasse %1 bearbeiten</translation>
    </message>
    <message>
        <source>A class&apos;s key labels the marked frames, or else the range at the playhead.</source>
        <translation>Die Taste einer Klasse labelt die markierten Bilder, sonst den Bereich an der Abspielposition.</translation>
    </message>
    <message>
        <source>Colour the classes by energy density</source>
        <translation>Klassen nach Energiedichte einfärben</translation>
    </message>
    <message>
        <source>colour classes</source>
        <translation>Klassen einfärben</translation>
    </message>
    <message>
        <source>Press C to add a class, or drop a table that names the classes.</source>
        <translation>Fügen Sie mit C eine Klasse hinzu, oder ziehen Sie eine Tabelle mit Klassen hierher.</translation>
    </message>
</context>
<context>
    <name>spatter::ClipSelectionPanel</name>
    <message>
        <source>excluded</source>
        <translation>ausgeschlossen</translation>
    </message>
    <message>
        <source>Excluded: %1</source>
        <translation>Ausgeschlossen: %1</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 von %3)</translation>
    </message>
    <message>
        <source>Clips to compare</source>
        <translation>Zu vergleichende Clips</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Assign classes to clips in Label to list them here.</source>
        <translation>Weisen Sie Clips unter „Labeln“ eine Klasse zu, dann stehen sie hier.</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>Reason (shown in the report)</source>
        <translation>Begründung für den Bericht</translation>
    </message>
</context>
<context>
    <name>spatter::ClipTableModel</name>
    <message>
        <source>edit clips</source>
        <translation>Clips bearbeiten</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>delete clips</source>
        <translation>Clips löschen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid frame number.</source>
        <translation>„%1“ ist keine gültige Bildnummer.</translation>
    </message>
</context>
<context>
    <name>spatter::ClipTablePage</name>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Delete clips</source>
        <translation>Clips löschen</translation>
    </message>
    <message>
        <source>Add a column…</source>
        <translation>Neue Spalte…</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>Spalte hinzufügen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Typing fills all selected cells of a column. A clip whose set is &quot;test&quot; is kept out of training.</source>
        <translation>Eine Eingabe füllt alle gewählten Zellen einer Spalte. Clips mit set = „test“ bleiben beim Training außen vor.</translation>
    </message>
    <message>
        <source>No frames are labelled yet. Label some under Video, or import a clip table.</source>
        <translation>Noch kein Bild hat ein Label. Labeln Sie unter „Video“, oder importieren Sie eine Cliptabelle.</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Nach dieser Spalte sortieren</translation>
    </message>
</context>
<context>
    <name>spatter::CommissioningDialog</name>
    <message>
        <source>Commissioning test</source>
        <translation>Inbetriebnahmetest</translation>
    </message>
    <message>
        <source>Detection by size of step</source>
        <translation>Erkennung nach Größe der Stufe</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Median delay
(layers)</source>
        <translation>Verzug, Median
(Schichten)</translation>
    </message>
    <message>
        <source>Longest delay
(layers)</source>
        <translation>Verzug, max.
(Schichten)</translation>
    </message>
    <message>
        <source>Excluded
steps</source>
        <translation>Nicht
gewertet</translation>
    </message>
    <message>
        <source>Export the steps…</source>
        <translation>Stufen exportieren…</translation>
    </message>
    <message>
        <source>Reading the build</source>
        <translation>Baujob wird gelesen</translation>
    </message>
    <message>
        <source>Whole build</source>
        <translation>Ganzer Baujob</translation>
    </message>
    <message>
        <source>One part</source>
        <translation>Ein Bauteil</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
</context>
<context>
    <name>spatter::CompareWorkspace</name>
    <message>
        <source>Save report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>SIMULATED</source>
        <translation>SIMULIERT</translation>
    </message>
    <message>
        <source>Export figure…</source>
        <translation>Abb. exportieren…</translation>
    </message>
    <message>
        <source>Compare runs</source>
        <translation>Versuche vergleichen</translation>
    </message>
    <message>
        <source>Reports (*.pdf *.html)</source>
        <translation>Berichte (*.pdf *.html)</translation>
    </message>
    <message>
        <source>report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>Verfolgung läuft</translation>
    </message>
    <message>
        <source>Waiting for the clips&apos; measurements…</source>
        <translation>Warten auf die Messwerte der Clips…</translation>
    </message>
    <message>
        <source>Group by another column, such as the specimen, or give the clips their classes in Label.</source>
        <translation>Gruppieren Sie nach einer anderen Spalte, etwa der Probe, oder geben Sie den Clips unter „Labeln“ ihre Klassen.</translation>
    </message>
    <message>
        <source>Report saved: %1</source>
        <translation>Bericht gespeichert: %1</translation>
    </message>
    <message>
        <source>Testing threshold sensitivity</source>
        <translation>Andere Schwellen werden geprüft</translation>
    </message>
    <message>
        <source>Table saved: %1</source>
        <translation>Tabelle gespeichert: %1</translation>
    </message>
    <message>
        <source>Classifying</source>
        <translation>Klassifizieren</translation>
    </message>
    <message>
        <source>Writing the file</source>
        <translation>Datei wird geschrieben</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Values of each clip…</source>
        <translation>Werte je Clip…</translation>
    </message>
    <message>
        <source>Values of each frame…</source>
        <translation>Werte je Bild…</translation>
    </message>
</context>
<context>
    <name>spatter::ComparisonDocument</name>
    <message>
        <source>A comparison named &quot;%1&quot; already exists.</source>
        <translation>Einen Vergleich „%1“ gibt es bereits.</translation>
    </message>
</context>
<context>
    <name>spatter::ComparisonForm</name>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Gruppierung</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Time lag</source>
        <translation>Zeitversatz</translation>
    </message>
    <message>
        <source>Replicate</source>
        <translation>Replikat</translation>
    </message>
    <message>
        <source>Edge correction</source>
        <translation>Randkorrektur</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Divide K by n(n − 1)</source>
        <translation>K durch n(n − 1) teilen</translation>
    </message>
    <message>
        <source>Delete this comparison</source>
        <translation>Diesen Vergleich löschen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Set the scale</source>
        <translation>Maßstab festlegen</translation>
    </message>
    <message>
        <source>Expert settings</source>
        <translation>Experteneinstellungen</translation>
    </message>
    <message>
        <source>New comparison</source>
        <translation>Neuer Vergleich</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Specimen</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Baujob</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Isotropic</source>
        <translation>Isotrop</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Translation</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source> frames</source>
        <translation> Bilder</translation>
    </message>
    <message>
        <source>%1 mm/px…</source>
        <translation>%1 mm/px…</translation>
    </message>
    <message>
        <source>Pixels…</source>
        <translation>Pixel…</translation>
    </message>
    <message>
        <source>label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Maximum distance</source>
        <translation>Max. Abstand</translation>
    </message>
    <message>
        <source>Duplicate this comparison</source>
        <translation>Diesen Vergleich duplizieren</translation>
    </message>
    <message>
        <source>Permanently delete the comparison &quot;%1&quot;?</source>
        <translation>Vergleich „%1“ endgültig löschen?</translation>
    </message>
    <message>
        <source>And by</source>
        <translation>Und nach</translation>
    </message>
    <message>
        <source>no second column</source>
        <translation>keine zweite Spalte</translation>
    </message>
</context>
<context>
    <name>spatter::ConfusionMatrixView</name>
    <message>
        <source>Confusion matrix</source>
        <translation>Konfusionsmatrix</translation>
    </message>
    <message>
        <source>No clip could be held out. Label a second clip of each class, and train again.</source>
        <translation>Kein Clip ließ sich zurückhalten. Labeln Sie je Klasse einen zweiten Clip und trainieren Sie erneut.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Held-out windows by label and predicted class.</source>
        <translation>Zurückgehaltene Fenster nach Label und vorhergesagter Klasse.</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>Vorhergesagte Klasse</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Windows of the label (%)</source>
        <translation>Fenster des Labels (%)</translation>
    </message>
</context>
<context>
    <name>spatter::DecisionPage</name>
    <message>
        <source>Threshold for bad</source>
        <translation>Schwelle für schlecht</translation>
    </message>
    <message>
        <source>Use this threshold</source>
        <translation>Diese Schwelle verwenden</translation>
    </message>
    <message>
        <source>Train a version that predicts a bad class from this probability on</source>
        <translation>Eine Version trainieren, die ab dieser Wahrscheinlichkeit eine schlechte Klasse vorhersagt</translation>
    </message>
    <message>
        <source>No good and bad classes to separate</source>
        <translation>Keine guten und schlechten Klassen zu trennen</translation>
    </message>
    <message>
        <source>Mark at least one class as good in Label, and leave one bad. Each needs two clips. An older model must be trained again.</source>
        <translation>Markieren Sie unter Labeln mindestens eine Klasse als gut, und lassen Sie eine schlecht. Jede braucht zwei Clips. Ein älteres Modell muss neu trainiert werden.</translation>
    </message>
    <message>
        <source>Held-out windows</source>
        <translation>Zurückgehaltene Fenster</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Good against bad</source>
        <translation>Gut gegen schlecht</translation>
    </message>
    <message>
        <source>At the marked threshold, %1% of the bad windows are found, and %2% of the good ones are predicted as bad. The precision is %3%, with %4% of all windows bad.</source>
        <translation>An der markierten Schwelle werden %1 % der schlechten Fenster gefunden und %2 % der guten als schlecht vorhergesagt. Die Präzision beträgt %3 %, wobei %4 % aller Fenster schlecht sind.</translation>
    </message>
    <message>
        <source>False positive rate (%)</source>
        <translation>Falsch-positiv-Rate (%)</translation>
    </message>
    <message>
        <source>Recall of bad (%)</source>
        <translation>Recall für schlecht (%)</translation>
    </message>
    <message>
        <source>Precision (%)</source>
        <translation>Präzision (%)</translation>
    </message>
    <message>
        <source>ROC, area %1</source>
        <translation>ROC, Fläche %1</translation>
    </message>
    <message>
        <source>Average precision %1</source>
        <translation>Mittlere Präzision %1</translation>
    </message>
</context>
<context>
    <name>spatter::DetectionSettingsForm</name>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Layers to learn from</source>
        <translation>Lernschichten</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Empfindlichkeit</translation>
    </message>
    <message>
        <source>Also classify with the model</source>
        <translation>Zusätzlich mit dem Modell klassifizieren</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> von %1</translation>
    </message>
    <message>
        <source> layers</source>
        <translation> Schichten</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>Lernen aus</translation>
    </message>
    <message>
        <source>This build&apos;s own</source>
        <translation>Die dieses Baujobs</translation>
    </message>
    <message>
        <source>This build&apos;s first layers</source>
        <translation>Erste Schichten des Baujobs</translation>
    </message>
    <message>
        <source>The project&apos;s clips of %1</source>
        <translation>Projekt-Clips der Klasse %1</translation>
    </message>
    <message>
        <source>A saved reference…</source>
        <translation>Gespeicherte Referenz…</translation>
    </message>
    <message>
        <source>Open a reference</source>
        <translation>Referenz öffnen</translation>
    </message>
    <message>
        <source>Library: %1</source>
        <translation>Bibliothek: %1</translation>
    </message>
</context>
<context>
    <name>spatter::EnergyPage</name>
    <message>
        <source>Energy density</source>
        <translation>Energiedichte</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Schätzung</translation>
    </message>
    <message>
        <source>This model does not estimate energy density</source>
        <translation>Dieses Modell schätzt keine Energiedichte</translation>
    </message>
    <message>
        <source>Median estimate (J/mm³)</source>
        <translation>Median der Schätzung (J/mm³)</translation>
    </message>
    <message>
        <source>Interpolated</source>
        <translation>Interpoliert</translation>
    </message>
    <message>
        <source>Extrapolated</source>
        <translation>Extrapoliert</translation>
    </message>
    <message>
        <source>%1 J/mm³</source>
        <translation>%1 J/mm³</translation>
    </message>
    <message>
        <source>%1, extrapolated</source>
        <translation>%1, extrapoliert</translation>
    </message>
    <message>
        <source>Held-out levels</source>
        <translation>Zurückgehaltene Stufen</translation>
    </message>
    <message>
        <source>This requires clips at three or more energy densities, features that depend on them, and any model type except one-class. Enter each class&apos;s energy density in Label, and train again.</source>
        <translation>Dazu sind Clips mit mindestens drei Energiedichten, davon abhängige Merkmale und ein anderes als das Ein-Klassen-Modell nötig. Geben Sie unter „Labeln“ die Energiedichte jeder Klasse ein und trainieren Sie neu.</translation>
    </message>
    <message>
        <source>Each level was estimated with all of its clips held out of training. The 95% interval should contain the true value in about 95% of the windows.</source>
        <translation>Jede Stufe wurde geschätzt, ohne dass ihre Clips im Training waren. Das 95%-Intervall sollte den wahren Wert in etwa 95% der Fenster enthalten.</translation>
    </message>
    <message>
        <source>Held-out energy density (J/mm³)</source>
        <translation>Zurückgehaltene Energiedichte (J/mm³)</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>Wahrer Wert</translation>
    </message>
    <message>
        <source>Median
error</source>
        <translation>Median-
fehler</translation>
    </message>
    <message>
        <source>Interval
coverage</source>
        <translation>Intervall-
abdeckung</translation>
    </message>
</context>
<context>
    <name>spatter::ExportDialog</name>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Export figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>SVG</source>
        <translation>SVG</translation>
    </message>
    <message>
        <source>PNG at 600 dpi</source>
        <translation>PNG mit 600 dpi</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Data as CSV</source>
        <translation>Daten als CSV</translation>
    </message>
    <message>
        <source>The panels are too small to read. Enlarge the figure, or export fewer panels.</source>
        <translation>Die Teilbilder sind zu klein zum Lesen. Vergrößern Sie die Abbildung, oder exportieren Sie weniger Teilbilder.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
</context>
<context>
    <name>spatter::ExposureSplitter</name>
    <message>
        <source>The laser is never on, so there are no layers to find.</source>
        <translation>Der Laser ist nie an, daher sind keine Schichten zu finden.</translation>
    </message>
    <message>
        <source>find layers</source>
        <translation>Schichten finden</translation>
    </message>
</context>
<context>
    <name>spatter::FeatureCharts</name>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Mean features</source>
        <translation>Mittlere Merkmale</translation>
    </message>
    <message>
        <source>Feature importance</source>
        <translation>Merkmalswichtigkeit</translation>
    </message>
    <message>
        <source>Mean of each class</source>
        <translation>Mittel je Klasse</translation>
    </message>
    <message>
        <source>Importance (%)</source>
        <translation>Wichtigkeit (%)</translation>
    </message>
    <message>
        <source>Ring, each from 0° to 360°</source>
        <translation>Ring, je von 0° bis 360°</translation>
    </message>
    <message>
        <source>Right of the zone (px)</source>
        <translation>Rechts der Zone (px)</translation>
    </message>
    <message>
        <source>Above the zone (px)</source>
        <translation>Über der Zone (px)</translation>
    </message>
    <message>
        <source>Distance (px)</source>
        <translation>Abstand (px)</translation>
    </message>
    <message>
        <source>K (px²)</source>
        <translation>K (px²)</translation>
    </message>
    <message>
        <source>%1, %2 spatters</source>
        <translation>%1, %2 Spritzer</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Hull area</source>
        <translation>Hüllfläche</translation>
    </message>
    <message>
        <source>Relative to the mean of all classes (%)</source>
        <translation>Relativ zum Mittel aller Klassen (%)</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
</context>
<context>
    <name>spatter::FeaturePlot</name>
    <message>
        <source>Feature vector</source>
        <translation>Merkmalsvektor</translation>
    </message>
    <message>
        <source>Ring, each from 0° to 360°</source>
        <translation>Ring, je von 0° bis 360°</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis %1</translation>
    </message>
</context>
<context>
    <name>spatter::FigureOptionsForm</name>
    <message>
        <source>Panels</source>
        <translation>Teilbilder</translation>
    </message>
    <message>
        <source>Panel title</source>
        <translation>Titel des Teilbilds</translation>
    </message>
    <message>
        <source>x title</source>
        <translation>x-Titel</translation>
    </message>
    <message>
        <source>x minimum</source>
        <translation>x-Minimum</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>x maximum</source>
        <translation>x-Maximum</translation>
    </message>
    <message>
        <source>y title</source>
        <translation>y-Titel</translation>
    </message>
    <message>
        <source>y minimum</source>
        <translation>y-Minimum</translation>
    </message>
    <message>
        <source>y maximum</source>
        <translation>y-Maximum</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Grenzen</translation>
    </message>
</context>
<context>
    <name>spatter::FigurePanel</name>
    <message>
        <source>Figure</source>
        <translation>Abbildung</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Contrasts</source>
        <translation>Kontraste</translation>
    </message>
    <message>
        <source>FANOVA</source>
        <translation>FANOVA</translation>
    </message>
    <message>
        <source>Benchmarks</source>
        <translation>Kennwerte</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>Band</translation>
    </message>
    <message>
        <source>Quality column</source>
        <translation>Qualitätsspalte</translation>
    </message>
    <message>
        <source>Sampling each clip&apos;s frames at other thresholds…</source>
        <translation>Bilder jedes Clips werden mit anderen Schwellen ausgewertet…</translation>
    </message>
    <message>
        <source>The figures show here once the clips are measured.</source>
        <translation>Die Abbildungen erscheinen hier, sobald die Clips gemessen sind.</translation>
    </message>
    <message>
        <source>Label clips of two or more groups, and their figures show here.</source>
        <translation>Labeln Sie Clips aus mindestens zwei Gruppen, dann erscheinen hier ihre Abbildungen.</translation>
    </message>
    <message>
        <source>Trajectories</source>
        <translation>Flugbahnen</translation>
    </message>
    <message>
        <source>Tracking each clip&apos;s spatters…</source>
        <translation>Die Spritzer jedes Clips werden verfolgt…</translation>
    </message>
    <message>
        <source>One clip per group, synchronized and at the same contrast. Select another in the list.</source>
        <translation>Ein Clip je Gruppe, synchron und mit gleichem Kontrast. Wählen Sie in der Liste einen anderen.</translation>
    </message>
    <message>
        <source>The computation was stopped. Click the tab to restart it.</source>
        <translation>Die Berechnung wurde abgebrochen. Klicken Sie auf den Reiter, um sie neu zu starten.</translation>
    </message>
    <message>
        <source>Process map</source>
        <translation>Prozesskarte</translation>
    </message>
    <message>
        <source>Sample size</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Change to detect</source>
        <translation>Zu erkennende Änderung</translation>
    </message>
    <message>
        <source>Group by power and speed</source>
        <translation>Nach Leistung und Geschwindigkeit gruppieren</translation>
    </message>
    <message>
        <source>Change:</source>
        <translation>Änderung:</translation>
    </message>
    <message>
        <source>Classifying each clip…</source>
        <translation>Jeder Clip wird klassifiziert…</translation>
    </message>
</context>
<context>
    <name>spatter::FigureView</name>
    <message>
        <source>Panel %1</source>
        <translation>Teilbild %1</translation>
    </message>
</context>
<context>
    <name>spatter::FileSavedBar</name>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Show its folder</source>
        <translation>Ordner zeigen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>spatter::FrameChunkPlayer</name>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>%1, measurements only</source>
        <translation>%1, nur Messwerte</translation>
    </message>
</context>
<context>
    <name>spatter::FramePlots</name>
    <message>
        <source>Distance (px)</source>
        <translation>Abstand (px)</translation>
    </message>
    <message>
        <source>K (1000 px²)</source>
        <translation>K (1000 px²)</translation>
    </message>
    <message>
        <source>K needs two spatters</source>
        <translation>K braucht zwei Spritzer</translation>
    </message>
    <message>
        <source>Range in the window</source>
        <translation>Spanne im Fenster</translation>
    </message>
    <message>
        <source>This frame</source>
        <translation>Dieses Bild</translation>
    </message>
    <message>
        <source>For %1, against %2 (log odds)</source>
        <translation>Für %1, gegen %2 (Log-Odds)</translation>
    </message>
    <message>
        <source>K curve</source>
        <translation>K-Kurve</translation>
    </message>
    <message>
        <source>Mean count</source>
        <translation>Mittlere Anzahl</translation>
    </message>
    <message>
        <source>Mean hull (px²)</source>
        <translation>Mittlere Hülle (px²)</translation>
    </message>
    <message>
        <source>Zone radius (px)</source>
        <translation>Zonenradius (px)</translation>
    </message>
    <message>
        <source>Feature vector</source>
        <translation>Merkmalsvektor</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Ripley&apos;s K</source>
        <translation>Ripleys K</translation>
    </message>
    <message>
        <source>%1 values, window %2/%3</source>
        <translation>%1 Werte, Fenster %2/%3</translation>
    </message>
    <message>
        <source>There is no prediction for this frame. Go to a frame that follows laser-on frames.</source>
        <translation>Für dieses Bild gibt es keine Vorhersage. Gehen Sie zu einem, dem Laserbetrieb vorausgeht.</translation>
    </message>
    <message>
        <source>Train or open a model for this camera to see the feature attribution.</source>
        <translation>Trainieren oder öffnen Sie ein Modell für diese Kamera, um die Merkmalsbeiträge zu sehen.</translation>
    </message>
    <message>
        <source>Feature attribution</source>
        <translation>Merkmalsbeiträge</translation>
    </message>
    <message>
        <source>Attribution</source>
        <translation>Beiträge</translation>
    </message>
    <message>
        <source>The area of the diffuse light that adjoins the zone. Poor gas flow enlarges it.</source>
        <translation>Die Fläche des diffusen Lichts neben der Zone. Ein schwacher Gasstrom vergrößert sie.</translation>
    </message>
    <message>
        <source>The brightness that the process adds to the bed, as a percentage of full scale.</source>
        <translation>Die Helligkeit, die der Prozess dem Pulverbett hinzufügt, in Prozent des Vollausschlags.</translation>
    </message>
    <message>
        <source>Plume (px²)</source>
        <translation>Dampffackel (px²)</translation>
    </message>
    <message>
        <source>Glare (%)</source>
        <translation>Streulicht (%)</translation>
    </message>
</context>
<context>
    <name>spatter::HandoverPanel</name>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>Seit</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Last %1 hours</source>
        <translation>Letzte %1 Stunden</translation>
    </message>
    <message>
        <source>Whole build</source>
        <translation>Ganzer Baujob</translation>
    </message>
    <message>
        <source>Handover summary</source>
        <translation>Zusammenfassung für die Übergabe</translation>
    </message>
    <message>
        <source>Records your name as the build&apos;s operator</source>
        <translation>Trägt Sie als Bediener des Baujobs ein</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Operator: %1</source>
        <translation>Bediener: %1</translation>
    </message>
</context>
<context>
    <name>spatter::HelpDialog</name>
    <message>
        <source>Search the manual</source>
        <translation>Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>No section contains all of these words. Try fewer; the manual is in English.</source>
        <translation>Kein Abschnitt enthält alle diese Wörter. Versuchen Sie weniger; das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
</context>
<context>
    <name>spatter::JobSettingsForm</name>
    <message>
        <source>Job files</source>
        <translation>Jobdateien</translation>
    </message>
    <message>
        <source>Optional: .cli, .ilt or .stl</source>
        <translation>Optional: .cli, .ilt oder .stl</translation>
    </message>
    <message>
        <source>Remove the job files</source>
        <translation>Jobdateien entfernen</translation>
    </message>
    <message>
        <source>Layer thickness</source>
        <translation>Schichtdicke</translation>
    </message>
    <message>
        <source>First layer</source>
        <translation>Erste Schicht</translation>
    </message>
    <message>
        <source>Choose job files</source>
        <translation>Jobdateien wählen</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>If the build has already started, enter the machine&apos;s current layer.</source>
        <translation>Läuft der Baujob bereits, geben Sie die aktuelle Schicht der Maschine ein.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Wird geöffnet</translation>
    </message>
    <message>
        <source>The job files are still being read. Start when their parts are listed.</source>
        <translation>Die Jobdateien werden noch gelesen. Starten Sie, sobald ihre Bauteile angezeigt werden.</translation>
    </message>
    <message>
        <source>The job files could not be read. Choose others, or remove them.</source>
        <translation>Die Jobdateien konnten nicht gelesen werden. Wählen Sie andere, oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>Parts: %1, layers: %2, height: %3 mm</source>
        <translation>Bauteile: %1, Schichten: %2, Höhe: %3 mm</translation>
    </message>
    <message>
        <source>Parts: %1, height: %2 mm. Without the layer thickness, the job only names the parts.</source>
        <translation>Bauteile: %1, Höhe: %2 mm. Ohne die Schichtdicke liefert die Jobdatei nur die Namen der Bauteile.</translation>
    </message>
</context>
<context>
    <name>spatter::LabelReviewPanel</name>
    <message>
        <source>Review queue</source>
        <translation>Prüfliste</translation>
    </message>
    <message>
        <source>Next range to review</source>
        <translation>Nächster zu prüfender Bereich</translation>
    </message>
    <message>
        <source>Back to the review queue</source>
        <translation>Zurück zur Prüfliste</translation>
    </message>
    <message>
        <source>%1, frames %2 to %3</source>
        <translation>%1, Bild %2 bis %3</translation>
    </message>
    <message>
        <source>To review (%1)</source>
        <translation>Zu prüfen (%1)</translation>
    </message>
    <message>
        <source>Train a model to list the ranges that need review.</source>
        <translation>Trainieren Sie ein Modell, um die zu prüfenden Bereiche aufzulisten.</translation>
    </message>
    <message>
        <source>The review starts when all recordings are measured.</source>
        <translation>Die Prüfung beginnt, sobald alle Aufnahmen gemessen sind.</translation>
    </message>
    <message>
        <source>No labels need review. Add more recordings, or try the model in Monitor.</source>
        <translation>Keine Labels zu prüfen. Fügen Sie Aufnahmen hinzu, oder erproben Sie das Modell im Monitor.</translation>
    </message>
    <message>
        <source>Confirm the label</source>
        <translation>Label bestätigen</translation>
    </message>
    <message>
        <source>From the confusion matrix</source>
        <translation>Aus der Konfusionsmatrix</translation>
    </message>
    <message>
        <source>confirm label</source>
        <translation>Label bestätigen</translation>
    </message>
    <message>
        <source>These recordings are no longer in the project.</source>
        <translation>Diese Aufnahmen sind nicht mehr im Projekt.</translation>
    </message>
</context>
<context>
    <name>spatter::LabelWorkspace</name>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>Clip table</source>
        <translation>Cliptabelle</translation>
    </message>
    <message>
        <source>Label your recordings</source>
        <translation>Aufnahmen labeln</translation>
    </message>
    <message>
        <source>Add recordings</source>
        <translation>Aufnahmen hinzufügen</translation>
    </message>
    <message>
        <source>Drop videos here, or a table whose columns video and label name them with their classes.</source>
        <translation>Legen Sie hier Videos ab oder eine Tabelle, deren Spalten video und label sie mit ihren Klassen nennen.</translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation>Neu trainieren</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Switch between video and table</source>
        <translation>Zwischen Video und Tabelle wechseln</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Find layers</source>
        <translation>Schichten finden</translation>
    </message>
    <message>
        <source>Cut this recording into a clip for each specimen of each layer</source>
        <translation>Diese Aufnahme in einen Clip je Probe und Schicht schneiden</translation>
    </message>
    <message>
        <source>Finding layers</source>
        <translation>Schichtsuche</translation>
    </message>
    <message>
        <source>Previous recording</source>
        <translation>Vorige Aufnahme</translation>
    </message>
    <message>
        <source>Next recording</source>
        <translation>Nächste Aufnahme</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>Noch kein Modell</translation>
    </message>
    <message>
        <source>Model %1, not validated</source>
        <translation>Modell %1, nicht validiert</translation>
    </message>
    <message>
        <source>%1. The labels have changed since.</source>
        <translation>%1. Die Labels wurden seither geändert.</translation>
    </message>
    <message>
        <source>Model %1, %2 balanced accuracy</source>
        <translation>Modell %1, %2 balancierte Genauigkeit</translation>
    </message>
    <message>
        <source>Held-out prediction</source>
        <translation>Vorhersage (zurückgehalten)</translation>
    </message>
</context>
<context>
    <name>spatter::LayerNumberBar</name>
    <message>
        <source>Layer number</source>
        <translation>Schichtnummer</translation>
    </message>
    <message>
        <source>Confirm the layer</source>
        <translation>Schicht bestätigen</translation>
    </message>
    <message>
        <source>Layers missed before %1, as estimated from the layer time: %2.</source>
        <translation>Vor %1 verpasste Schichten, aus der Schichtzeit geschätzt: %2.</translation>
    </message>
    <message>
        <source>Which layer did the machine expose last?</source>
        <translation>Welche Schicht hat die Maschine zuletzt belichtet?</translation>
    </message>
    <message>
        <source>Which number did the last recorded layer have?</source>
        <translation>Welche Nummer hatte die zuletzt aufgezeichnete Schicht?</translation>
    </message>
</context>
<context>
    <name>spatter::LiveCameraPanel</name>
    <message>
        <source>Camera information</source>
        <translation>Kameradaten</translation>
    </message>
    <message>
        <source>monitored by another process</source>
        <translation>von einem anderen Prozess überwacht</translation>
    </message>
</context>
<context>
    <name>spatter::LiveMonitorStack</name>
    <message>
        <source>The build %1 was interrupted, and is being monitored again. Layers built during the interruption are not counted.</source>
        <translation>Der Baujob %1 wurde unterbrochen und wird wieder überwacht. Inzwischen gebaute Schichten sind nicht mitgezählt.</translation>
    </message>
    <message>
        <source>The build %1 was interrupted, and is not being monitored. Passwords are never stored: enter them again, and resume it.</source>
        <translation>Der Baujob %1 wurde unterbrochen und wird nicht überwacht. Passwörter werden nie gespeichert: Geben Sie sie erneut ein und setzen Sie ihn fort.</translation>
    </message>
    <message>
        <source>The alarm is marked as false. To review its clip, open a project and mark it again.</source>
        <translation>Der Alarm ist als Fehlalarm markiert. Um seinen Clip zu prüfen, öffnen Sie ein Projekt und markieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>The alarm is marked as false, but it has no clip to review.</source>
        <translation>Der Alarm ist als Fehlalarm markiert, hat aber keinen Clip zum Prüfen.</translation>
    </message>
    <message>
        <source>Simulating the demo&apos;s build, once</source>
        <translation>Der Demo-Baujob wird einmalig simuliert</translation>
    </message>
    <message>
        <source>Reading the build</source>
        <translation>Baujob wird gelesen</translation>
    </message>
    <message>
        <source>Another build is being monitored. Stop monitoring it before resuming this one.</source>
        <translation>Ein anderer Baujob wird überwacht. Beenden Sie dessen Überwachung, bevor Sie diesen fortsetzen.</translation>
    </message>
    <message>
        <source>Monitor this job live</source>
        <translation>Diesen Job live überwachen</translation>
    </message>
    <message>
        <source>Back to the live build</source>
        <translation>Zurück zum laufenden Baujob</translation>
    </message>
</context>
<context>
    <name>spatter::LiveView</name>
    <message>
        <source>Waiting for the camera…</source>
        <translation>Warten auf die Kamera…</translation>
    </message>
</context>
<context>
    <name>spatter::LogPanel</name>
    <message>
        <source>Kind of entry</source>
        <translation>Art des Eintrags</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>Protokoll durchsuchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>The newest %1 are listed. Filter to find older ones.</source>
        <translation>Die neuesten %1 sind aufgeführt. Ältere finden Sie mit dem Filter.</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>Alle Einträge</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>Störungen</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>No entry matches.</source>
        <translation>Kein Eintrag passt.</translation>
    </message>
</context>
<context>
    <name>spatter::MainWindow</name>
    <message>
        <source>Monitor</source>
        <translation>Monitor</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Labeln</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>The live build has an alarm. Ctrl+L shows it.</source>
        <translation>Der laufende Baujob hat einen Alarm. Strg+L zeigt ihn.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Switch &amp;theme</source>
        <translation>&amp;Design wechseln</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>Die Sprache ändert sich beim nächsten Start.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>&amp;Info</translation>
    </message>
    <message>
        <source>About Spatterscope</source>
        <translation>Über Spatterscope</translation>
    </message>
    <message>
        <source>Screenshot: %1</source>
        <translation>Bildschirmfoto: %1</translation>
    </message>
    <message>
        <source>Monitors laser powder bed fusion by its spatter.</source>
        <translation>Überwacht das pulverbettbasierte Laserschmelzen anhand seiner Spritzer.</translation>
    </message>
    <message>
        <source>A video, an image, a directory of images, a model, a project or the directory of a monitored build.</source>
        <translation>Ein Video, ein Bild, ein Bildverzeichnis, ein Modell, ein Projekt oder das Verzeichnis eines überwachten Baujobs.</translation>
    </message>
    <message>
        <source>Open the demo, which uses simulated video.</source>
        <translation>Die Demo mit simulierten Aufnahmen öffnen.</translation>
    </message>
    <message>
        <source>Process the inputs, print a summary, save a screenshot of the window and quit.</source>
        <translation>Die Eingaben verarbeiten, eine Zusammenfassung ausgeben, ein Bildschirmfoto des Fensters speichern und beenden.</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Spatterscope %1 monitors laser powder bed fusion by its spatter.

It is free software under the GNU GPL, version 3 or later, and comes with no warranty.</source>
        <translation>Spatterscope %1 überwacht das pulverbettbasierte Laserschmelzen anhand seiner Spritzer.

Es ist freie Software unter der GNU GPL, Version 3 oder später, ohne jede Gewährleistung.</translation>
    </message>
    <message>
        <source>A build is being monitored. End the monitoring and quit? The machine is not stopped.</source>
        <translation>Ein Baujob wird überwacht. Überwachung und Programm beenden? Die Maschine wird nicht angehalten.</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>Projekt wird geöffnet</translation>
    </message>
    <message>
        <source>Writing the file</source>
        <translation>Datei wird geschrieben</translation>
    </message>
</context>
<context>
    <name>spatter::MapPanel</name>
    <message>
        <source>The plate from above</source>
        <translation>Die Bauplatte von oben</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Click a spot for its frames; scroll to zoom</source>
        <translation>Klick zeigt die Bilder einer Stelle; Mausrad zoomt</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> von %1</translation>
    </message>
    <message>
        <source>This build has no map. It ended before it had a reference, or an earlier version monitored it.</source>
        <translation>Dieser Baujob hat keine Karte. Er endete, bevor er eine Referenz hatte, oder eine frühere Version hat ihn überwacht.</translation>
    </message>
    <message>
        <source>The map appears once there is a reference and a layer has ended.</source>
        <translation>Die Karte erscheint, sobald es eine Referenz gibt und eine Schicht beendet ist.</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
</context>
<context>
    <name>spatter::MeasurementLanes</name>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Length (px)</source>
        <translation>Länge (px)</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Confidence (%)</source>
        <translation>Konfidenz (%)</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>Spatters</source>
        <translation>Spritzer</translation>
    </message>
    <message>
        <source>Hull area (px²)</source>
        <translation>Hüllfläche (px²)</translation>
    </message>
    <message>
        <source>Out of distribution</source>
        <translation>Außerhalb der Verteilung</translation>
    </message>
</context>
<context>
    <name>spatter::MeasurementSettingsBar</name>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>Sektoren</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Window, in laser-on frames</source>
        <translation>Fenster, in Bildern mit Laser</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Threshold (gray level)</source>
        <translation>Schwelle (Grauwert)</translation>
    </message>
    <message>
        <source>Whole frame</source>
        <translation>Ganzes Bild</translation>
    </message>
    <message>
        <source>Region width</source>
        <translation>Ausschnittbreite</translation>
    </message>
    <message>
        <source>Region height</source>
        <translation>Ausschnitthöhe</translation>
    </message>
    <message>
        <source>Longest scan jump</source>
        <translation>Längster Scansprung</translation>
    </message>
    <message>
        <source>Streaks</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>The calibrated threshold follows the background. Yours is one fixed gray level.</source>
        <translation>Die kalibrierte Schwelle folgt dem Hintergrund. Ihre eigene ist ein fester Grauwert.</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Region for segments</source>
        <translation>Ausschnitt für Segmente</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>Streaks (suggested)</source>
        <translation>Spuren (empfohlen)</translation>
    </message>
    <message>
        <source>Points (suggested)</source>
        <translation>Punkte (empfohlen)</translation>
    </message>
</context>
<context>
    <name>spatter::MessageBar</name>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>spatter::ModelManager</name>
    <message>
        <source>use version %1</source>
        <translation>Version %1 verwenden</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Not good</source>
        <translation>Nicht gut</translation>
    </message>
    <message>
        <source>%1: expect %2</source>
        <translation>%1, zu erwarten: %2</translation>
    </message>
    <message>
        <source>Expect %1</source>
        <translation>Zu erwarten: %1</translation>
    </message>
    <message>
        <source>Training has failed. %1</source>
        <translation>Das Training ist fehlgeschlagen. %1</translation>
    </message>
</context>
<context>
    <name>spatter::ModelTableButton</name>
    <message>
        <source>Export table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Features of each window…</source>
        <translation>Merkmale je Fenster…</translation>
    </message>
    <message>
        <source>A recording of this model is no longer in the project. Train again to export the features.</source>
        <translation>Eine Aufnahme dieses Modells ist nicht mehr im Projekt. Trainieren Sie erneut, um die Merkmale zu exportieren.</translation>
    </message>
    <message>
        <source>Held-out predictions…</source>
        <translation>Vorhersagen für zurückgehaltene Clips…</translation>
    </message>
</context>
<context>
    <name>spatter::ModelVersionPanel</name>
    <message>
        <source>Model versions</source>
        <translation>Modellversionen</translation>
    </message>
    <message>
        <source>Use this one</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Delete this version</source>
        <translation>Diese Version löschen</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Each training adds a version here.</source>
        <translation>Jedes Training fügt hier eine Version hinzu.</translation>
    </message>
    <message>
        <source>Export model</source>
        <translation>Modell exportieren</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>aktiv</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>confounded</source>
        <translation>konfundiert</translation>
    </message>
    <message>
        <source>Go back to version %1</source>
        <translation>Zurück zu Version %1</translation>
    </message>
    <message>
        <source>Delete version %1 permanently?</source>
        <translation>Version %1 endgültig löschen?</translation>
    </message>
</context>
<context>
    <name>spatter::MonitorWorkspace</name>
    <message>
        <source>Open &amp;video…</source>
        <translation>&amp;Video öffnen…</translation>
    </message>
    <message>
        <source>Open &amp;model…</source>
        <translation>&amp;Modell öffnen…</translation>
    </message>
    <message>
        <source>Opening and calibrating</source>
        <translation>Öffnen und Kalibrieren</translation>
    </message>
    <message>
        <source>Open a video or a model</source>
        <translation>Video oder Modell öffnen</translation>
    </message>
    <message>
        <source>Set the capture &amp;rate…</source>
        <translation>Bild&amp;rate festlegen…</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>Capture rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Kein Modell</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modell: %1</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 Bit</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <source>%1: %2 windows</source>
        <translation>%1: %2 Fenster</translation>
    </message>
    <message>
        <source>Frame %1: %2 (%3)</source>
        <translation>Bild %1: %2 (%3)</translation>
    </message>
    <message>
        <source>Open image &amp;folder…</source>
        <translation>Bild&amp;ordner öffnen…</translation>
    </message>
    <message>
        <source>Monitor a &amp;live build…</source>
        <translation>Baujob &amp;live überwachen…</translation>
    </message>
    <message>
        <source>Open a monitored &amp;build…</source>
        <translation>Überwachten Bau&amp;job öffnen…</translation>
    </message>
    <message>
        <source>Monitor spatter</source>
        <translation>Spritzer überwachen</translation>
    </message>
    <message>
        <source>Point a camera at a build. Or open a recording, an image or a folder of images, or drop one here. Calibration is automatic.</source>
        <translation>Richten Sie eine Kamera auf einen Baujob. Oder öffnen Sie eine Aufnahme, ein Bild oder einen Bildordner, auch durch Ablegen hier. Die Kalibrierung erfolgt automatisch.</translation>
    </message>
    <message>
        <source>Capture rate in frames per second, or 0 for the rate stored in the file</source>
        <translation>Bilder je Sekunde bei der Aufnahme, oder 0 für die Rate der Datei</translation>
    </message>
    <message>
        <source>Model: %1, from simulated video</source>
        <translation>Modell: %1, aus simulierten Aufnahmen</translation>
    </message>
    <message>
        <source>Camera rig…</source>
        <translation>Kameraaufbau…</translation>
    </message>
</context>
<context>
    <name>spatter::MqttSettingsForm</name>
    <message>
        <source>Publish to the plant over MQTT</source>
        <translation>Per MQTT ans Leitsystem senden</translation>
    </message>
    <message>
        <source>Broker address</source>
        <translation>Broker-Adresse</translation>
    </message>
    <message>
        <source>Broker user</source>
        <translation>Broker-Benutzer</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Broker password</source>
        <translation>Broker-Passwort</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Zertifikate</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Machine name</source>
        <translation>Maschinenname</translation>
    </message>
    <message>
        <source>Broker</source>
        <translation>Broker</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>Login</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Published messages are advisory, not a safety interlock.</source>
        <translation>Gesendete Nachrichten sind Hinweise, keine Sicherheitsverriegelung.</translation>
    </message>
</context>
<context>
    <name>spatter::OperatorPanel</name>
    <message>
        <source>Alarms or log</source>
        <translation>Alarme oder Protokoll</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Handover</source>
        <translation>Übergabe</translation>
    </message>
    <message>
        <source>Note for the log</source>
        <translation>Notiz für das Protokoll</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Recorded with your acknowledgments, notes and edits</source>
        <translation>Wird mit Ihren Quittierungen, Notizen und Korrekturen gespeichert</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Alarms (%1 open)</source>
        <translation>Alarme (%1 offen)</translation>
    </message>
</context>
<context>
    <name>spatter::OverlayBar</name>
    <message>
        <source>Shade cells by</source>
        <translation>Zellen färben nach</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>The laser-heated zone</source>
        <translation>Die vom Laser erhitzte Prozesszone</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Polar cells around the zone</source>
        <translation>Polarzellen um die Zone</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>Centroids</source>
        <translation>Zentren</translation>
    </message>
    <message>
        <source>The spatters</source>
        <translation>Die Spritzer</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Hülle</translation>
    </message>
    <message>
        <source>The spatters&apos; convex hull</source>
        <translation>Die konvexe Hülle der Spritzer</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>Hot pixels, burnt-in text and fixed reflections</source>
        <translation>Hotpixel, eingeblendeter Text und feste Spiegelungen</translation>
    </message>
    <message>
        <source>Brighten faint spatter</source>
        <translation>Schwache Spritzer aufhellen</translation>
    </message>
    <message>
        <source>Fit the frame</source>
        <translation>Bild einpassen</translation>
    </message>
    <message>
        <source>Zoom into the video</source>
        <translation>Video vergrößern</translation>
    </message>
    <message>
        <source>Zoom out of the video</source>
        <translation>Video verkleinern</translation>
    </message>
    <message>
        <source>Trajectories</source>
        <translation>Flugbahnen</translation>
    </message>
    <message>
        <source>The trajectory of each spatter</source>
        <translation>Die Flugbahn jedes Spritzers</translation>
    </message>
    <message>
        <source>Attribution</source>
        <translation>Beiträge</translation>
    </message>
    <message>
        <source>The image regions that contributed to the prediction</source>
        <translation>Die Bildbereiche, die zur Vorhersage beigetragen haben</translation>
    </message>
    <message>
        <source>The edges of the streaks. Dotted edges are not spatter.</source>
        <translation>Die Kanten der Leuchtspuren. Gepunktete Kanten sind keine Spritzer.</translation>
    </message>
    <message>
        <source>Landings</source>
        <translation>Landungen</translation>
    </message>
    <message>
        <source>Glowing drops that have come to rest on the bed</source>
        <translation>Glühende Tropfen, die auf dem Pulverbett liegen geblieben sind</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>The build plate&apos;s coordinates in mm</source>
        <translation>Die Koordinaten der Bauplatte in mm</translation>
    </message>
</context>
<context>
    <name>spatter::OverlayPage</name>
    <message>
        <source>First build</source>
        <translation>Erster Baujob</translation>
    </message>
    <message>
        <source>Second build</source>
        <translation>Zweiter Baujob</translation>
    </message>
    <message>
        <source>against</source>
        <translation>gegen</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Wird gelesen</translation>
    </message>
    <message>
        <source>An overlay needs two stored builds.</source>
        <translation>Eine Überlagerung braucht zwei gespeicherte Baujobs.</translation>
    </message>
    <message>
        <source>Means of the hatch in each layer. They also depend on the parts&apos; positions, and on the camera&apos;s exposure and focus.</source>
        <translation>Mittelwerte der Schraffur je Schicht. Sie hängen auch von der Lage der Bauteile sowie von Belichtung und Fokus der Kamera ab.</translation>
    </message>
    <message>
        <source>These builds were measured differently (%1 and %2), so their levels cannot be compared.</source>
        <translation>Diese Baujobs wurden verschieden gemessen (%1 und %2), daher sind ihre Werte nicht vergleichbar.</translation>
    </message>
</context>
<context>
    <name>spatter::PartLayerGrid</name>
    <message>
        <source>Visible parts</source>
        <translation>Angezeigte Bauteile</translation>
    </message>
    <message>
        <source>Parts by layer</source>
        <translation>Bauteile nach Schicht</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>Bauteil %1</translation>
    </message>
    <message>
        <source>Energy deviation</source>
        <translation>Energieabweichung</translation>
    </message>
    <message>
        <source>Each layer appears here once the reference is known.</source>
        <translation>Sobald die Referenz bekannt ist, erscheint hier jede Schicht.</translation>
    </message>
    <message>
        <source>No deviations are stored for this build.</source>
        <translation>Für diesen Baujob sind keine Abweichungen gespeichert.</translation>
    </message>
    <message>
        <source>All %1 parts</source>
        <translation>Alle %1 Bauteile</translation>
    </message>
</context>
<context>
    <name>spatter::PlateDialog</name>
    <message>
        <source>The view is mirrored</source>
        <translation>Die Ansicht ist gespiegelt</translation>
    </message>
    <message>
        <source>Calibrate the build plate</source>
        <translation>Bauplatte kalibrieren</translation>
    </message>
    <message>
        <source>The camera looks through a mirror, or flips its image</source>
        <translation>Die Kamera blickt über einen Spiegel oder spiegelt ihr Bild</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Known points</source>
        <translation>Bekannte Punkte</translation>
    </message>
    <message>
        <source>Click four or more points at the height of the powder bed, such as the plate&apos;s corners or bolts. Type each one&apos;s position in the machine&apos;s coordinates.</source>
        <translation>Klicken Sie vier oder mehr Punkte auf Höhe des Pulverbetts an, etwa Ecken oder Schrauben der Bauplatte. Geben Sie jede Position in Maschinenkoordinaten ein.</translation>
    </message>
    <message>
        <source>Brighten</source>
        <translation>Aufhellen</translation>
    </message>
    <message>
        <source>Other image…</source>
        <translation>Anderes Bild…</translation>
    </message>
    <message>
        <source>Use a lit photograph from this camera</source>
        <translation>Ein beleuchtetes Foto dieser Kamera verwenden</translation>
    </message>
    <message>
        <source>The wheel zooms, and dragging pans.</source>
        <translation>Das Mausrad zoomt, Ziehen verschiebt.</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Remove the selected point</source>
        <translation>Ausgewählten Punkt entfernen</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>Alle entfernen</translation>
    </message>
    <message>
        <source>Load a table…</source>
        <translation>Tabelle laden…</translation>
    </message>
    <message>
        <source>A CSV file with the columns x, y, x_mm and y_mm</source>
        <translation>Eine CSV-Datei mit den Spalten x, y, x_mm und y_mm</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Type the missing coordinates.</source>
        <translation>Geben Sie die fehlenden Koordinaten ein.</translation>
    </message>
    <message>
        <source>%1 of at least %2 points</source>
        <translation>%1 von mindestens %2 Punkten</translation>
    </message>
    <message>
        <source>Scale: %1 mm per pixel.</source>
        <translation>Maßstab: %1 mm pro Pixel.</translation>
    </message>
    <message>
        <source>Residual: %1 mm (RMS).</source>
        <translation>Residuum: %1 mm (RMS).</translation>
    </message>
    <message>
        <source>Four points always fit exactly; add a fifth to see the residual.</source>
        <translation>Vier Punkte passen immer exakt; ein fünfter zeigt das Residuum.</translation>
    </message>
    <message>
        <source>Complete at least %1 points, or remove all.</source>
        <translation>Vervollständigen Sie mindestens %1 Punkte oder entfernen Sie alle.</translation>
    </message>
</context>
<context>
    <name>spatter::PlatePointTable</name>
    <message>
        <source>Plate points</source>
        <translation>Punkte der Bauplatte</translation>
    </message>
    <message>
        <source>x (px)</source>
        <translation>x (px)</translation>
    </message>
    <message>
        <source>y (px)</source>
        <translation>y (px)</translation>
    </message>
    <message>
        <source>X (mm)</source>
        <translation>X (mm)</translation>
    </message>
    <message>
        <source>Y (mm)</source>
        <translation>Y (mm)</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>Residuum</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%1 of point %2 must be a number, not &quot;%3&quot;.</source>
        <translation>%1 von Punkt %2 muss eine Zahl sein, nicht „%3“.</translation>
    </message>
</context>
<context>
    <name>spatter::PlaybackControls</name>
    <message>
        <source>Playback speed</source>
        <translation>Abspieltempo</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>One frame back</source>
        <translation>Ein Bild zurück</translation>
    </message>
    <message>
        <source>One frame forward</source>
        <translation>Ein Bild vor</translation>
    </message>
    <message>
        <source>Ten frames back</source>
        <translation>Zehn Bilder zurück</translation>
    </message>
    <message>
        <source>Ten frames forward</source>
        <translation>Zehn Bilder vor</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Play backwards, then faster</source>
        <translation>Rückwärts abspielen, dann schneller</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play, then faster</source>
        <translation>Abspielen, dann schneller</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Bild %1</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>spatter::ProjectActions</name>
    <message>
        <source>&amp;New project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>&amp;Projekt öffnen…</translation>
    </message>
    <message>
        <source>&amp;Recent projects</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open the &amp;demo</source>
        <translation>&amp;Demo öffnen</translation>
    </message>
    <message>
        <source>&amp;Add recordings…</source>
        <translation>&amp;Aufnahmen hinzufügen…</translation>
    </message>
    <message>
        <source>Add a fo&amp;lder…</source>
        <translation>Ordner &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Import clip table…</source>
        <translation>Cliptabelle &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Export clip table…</source>
        <translation>Cliptabelle &amp;exportieren…</translation>
    </message>
    <message>
        <source>Relin&amp;k missing recordings…</source>
        <translation>Fehlende Aufnahmen neu ver&amp;knüpfen…</translation>
    </message>
    <message>
        <source>Open from the &amp;project…</source>
        <translation>Aus dem Projek&amp;t öffnen…</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>Tabellen (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>A project keeps your recordings&apos; labels and models, and saves each change as you make it.</source>
        <translation>Ein Projekt enthält die Labels und Modelle Ihrer Aufnahmen und speichert jede Änderung sofort.</translation>
    </message>
    <message>
        <source>Open the factorial demo</source>
        <translation>Faktorielle Demo öffnen</translation>
    </message>
</context>
<context>
    <name>spatter::ProjectDocument</name>
    <message>
        <source>Add a false alarm&apos;s clip</source>
        <translation>Clip eines Fehlalarms hinzufügen</translation>
    </message>
    <message>
        <source>add files</source>
        <translation>Dateien hinzufügen</translation>
    </message>
    <message>
        <source>%1: None of the missing recordings is in this folder or below it.</source>
        <translation>%1: Keine der fehlenden Aufnahmen liegt in diesem Ordner oder darunter.</translation>
    </message>
    <message>
        <source>relink</source>
        <translation>neu verknüpfen</translation>
    </message>
    <message>
        <source>edit the camera rig</source>
        <translation>Kameraaufbau bearbeiten</translation>
    </message>
    <message>
        <source>add a build</source>
        <translation>Baujob hinzufügen</translation>
    </message>
</context>
<context>
    <name>spatter::QualityDocument</name>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
</context>
<context>
    <name>spatter::QualityExportMenu</name>
    <message>
        <source>Part report…</source>
        <translation>Bauteilbericht…</translation>
    </message>
    <message>
        <source>Findings as CSV…</source>
        <translation>Befunde als CSV…</translation>
    </message>
    <message>
        <source>Parts as CSV…</source>
        <translation>Bauteile als CSV…</translation>
    </message>
    <message>
        <source>Volume of the build…</source>
        <translation>Volumen des Baujobs…</translation>
    </message>
    <message>
        <source>Volume of the selected part…</source>
        <translation>Volumen des gewählten Bauteils…</translation>
    </message>
    <message>
        <source>A report on the selected part that shows nothing of the others</source>
        <translation>Ein Bericht zum gewählten Bauteil, der nichts von den anderen zeigt</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>No job states the layer thickness. Enter it in mm:</source>
        <translation>Keine Jobdatei nennt die Schichtdicke. Geben Sie sie in mm ein:</translation>
    </message>
    <message>
        <source>NRRD volumes (*.nrrd)</source>
        <translation>NRRD-Volumen (*.nrrd)</translation>
    </message>
    <message>
        <source>Reports (*.pdf *.html)</source>
        <translation>Berichte (*.pdf *.html)</translation>
    </message>
</context>
<context>
    <name>spatter::QualityPage</name>
    <message>
        <source>Frames of the spot</source>
        <translation>Bilder der Stelle</translation>
    </message>
    <message>
        <source>Select all parts</source>
        <translation>Alle Bauteile wählen</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Close the frames</source>
        <translation>Bilder schließen</translation>
    </message>
    <message>
        <source>Reading the build</source>
        <translation>Baujob wird gelesen</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Up to layer %1 so far</source>
        <translation>Bisher bis Schicht %1</translation>
    </message>
    <message>
        <source>Advice on where to inspect; it certifies no part</source>
        <translation>Hinweise, wo zu prüfen ist; keine Freigabe von Bauteilen</translation>
    </message>
    <message>
        <source>In pixels: the camera rig has no plate calibration</source>
        <translation>In Pixeln: Der Kameraaufbau hat keine Plattenkalibrierung</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Schicht %1</translation>
    </message>
    <message>
        <source>The frames at %1 have expired with the disk budget, or were not stored. The map is kept.</source>
        <translation>Die Bilder bei %1 wurden wegen des Speicherlimits gelöscht oder nicht gespeichert. Die Karte bleibt erhalten.</translation>
    </message>
</context>
<context>
    <name>spatter::RangeEditor</name>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Label with class 1 to 9</source>
        <translation>Mit Klasse 1 bis 9 labeln</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>move or resize label</source>
        <translation>Label verschieben oder anpassen</translation>
    </message>
    <message>
        <source>Mark the first frame</source>
        <translation>Erstes Bild markieren</translation>
    </message>
    <message>
        <source>Mark in</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Mark the last frame</source>
        <translation>Letztes Bild markieren</translation>
    </message>
    <message>
        <source>Mark out</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Clear the marks</source>
        <translation>Marken entfernen</translation>
    </message>
    <message>
        <source>Unmark</source>
        <translation>Aufheben</translation>
    </message>
    <message>
        <source>Split the range here</source>
        <translation>Bereich hier teilen</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>split label</source>
        <translation>Label teilen</translation>
    </message>
    <message>
        <source>Delete the label</source>
        <translation>Label löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>delete label</source>
        <translation>Label löschen</translation>
    </message>
    <message>
        <source>Start the range here</source>
        <translation>Bereich hier beginnen</translation>
    </message>
    <message>
        <source>End the range here</source>
        <translation>Bereich hier beenden</translation>
    </message>
    <message>
        <source>label</source>
        <translation>labeln</translation>
    </message>
    <message>
        <source>exclude</source>
        <translation>ausschließen</translation>
    </message>
    <message>
        <source>resize label</source>
        <translation>Label anpassen</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>To the previous range</source>
        <translation>Zum vorigen Bereich</translation>
    </message>
    <message>
        <source>To the next range</source>
        <translation>Zum nächsten Bereich</translation>
    </message>
</context>
<context>
    <name>spatter::RangeLane</name>
    <message>
        <source>upper limit</source>
        <translation>obere Grenze</translation>
    </message>
    <message>
        <source>lower limit</source>
        <translation>untere Grenze</translation>
    </message>
</context>
<context>
    <name>spatter::RecordingListPanel</name>
    <message>
        <source>Recordings</source>
        <translation>Aufnahmen</translation>
    </message>
    <message>
        <source>Remove from the project</source>
        <translation>Aus dem Projekt entfernen</translation>
    </message>
    <message>
        <source>Resume measuring</source>
        <translation>Messung fortsetzen</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>Messung</translation>
    </message>
    <message>
        <source>unusable</source>
        <translation>unbrauchbar</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>Waiting to be measured</source>
        <translation>Wartet auf Messung</translation>
    </message>
    <message>
        <source>remove recordings</source>
        <translation>Aufnahmen entfernen</translation>
    </message>
    <message>
        <source>Camera rig</source>
        <translation>Kameraaufbau</translation>
    </message>
    <message>
        <source>Camera rig: %1</source>
        <translation>Kameraaufbau: %1</translation>
    </message>
    <message>
        <source>Edit the camera rig…</source>
        <translation>Kameraaufbau bearbeiten…</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Nach %1 verschieben</translation>
    </message>
    <message>
        <source>Move to a new rig…</source>
        <translation>In einen neuen Aufbau verschieben…</translation>
    </message>
    <message>
        <source>New camera rig</source>
        <translation>Neuer Kameraaufbau</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>move to another camera rig</source>
        <translation>in einen anderen Kameraaufbau verschieben</translation>
    </message>
</context>
<context>
    <name>spatter::RecordingRig</name>
    <message>
        <source>Train or open a model to classify the melting state.</source>
        <translation>Trainieren oder öffnen Sie ein Modell, um den Schmelzzustand zu bestimmen.</translation>
    </message>
    <message>
        <source>The model belongs to the camera rig &quot;%1&quot;, and this recording to &quot;%2&quot;.</source>
        <translation>Das Modell gehört zum Kameraaufbau „%1“, diese Aufnahme zu „%2“.</translation>
    </message>
    <message>
        <source>Applies to all of this rig&apos;s recordings in the project.</source>
        <translation>Gilt für alle Aufnahmen dieses Aufbaus im Projekt.</translation>
    </message>
    <message>
        <source>Saved beside the recording, where every command finds it.</source>
        <translation>Wird neben der Aufnahme gespeichert, wo jeder Befehl ihn findet.</translation>
    </message>
</context>
<context>
    <name>spatter::ReferenceLibraryPage</name>
    <message>
        <source>Reference library</source>
        <translation>Referenzbibliothek</translation>
    </message>
    <message>
        <source>From the build</source>
        <translation>Aus dem Baujob</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Werkstoff</translation>
    </message>
    <message>
        <source>Parameter set</source>
        <translation>Parametersatz</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>The library is empty. Under Builds, select a good build and store its reference.</source>
        <translation>Die Bibliothek ist leer. Wählen Sie unter „Baujobs“ einen guten Baujob und legen Sie seine Referenz ab.</translation>
    </message>
    <message>
        <source>The setup page offers these references for a build of the same machine and material.</source>
        <translation>Beim Einrichten werden diese Referenzen für Baujobs mit gleicher Maschine und gleichem Werkstoff angeboten.</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>Remove the reference &quot;%1&quot; from the library?</source>
        <translation>Die Referenz „%1“ aus der Bibliothek entfernen?</translation>
    </message>
</context>
<context>
    <name>spatter::RegionEditor</name>
    <message>
        <source>Parts and masks</source>
        <translation>Bauteile und Masken</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Unmasked</source>
        <translation>Nicht maskiert</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschnitt</translation>
    </message>
</context>
<context>
    <name>spatter::RigDialog</name>
    <message>
        <source>Frame</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Not calibrated yet</source>
        <translation>Noch nicht kalibriert</translation>
    </message>
    <message>
        <source>Camera rig</source>
        <translation>Kameraaufbau</translation>
    </message>
    <message>
        <source>What to draw</source>
        <translation>Was gezeichnet wird</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>Masken</translation>
    </message>
    <message>
        <source>Automatic masks</source>
        <translation>Automatische Masken</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschnitt</translation>
    </message>
    <message>
        <source>Drag over a lamp or a reflection to ignore it.</source>
        <translation>Umrahmen Sie eine Lampe oder Spiegelung, um sie zu ignorieren.</translation>
    </message>
    <message>
        <source>Click an automatic mask, or drag around several, to undo them.</source>
        <translation>Klicken Sie auf eine automatische Maske oder ziehen Sie um mehrere, um sie aufzuheben.</translation>
    </message>
    <message>
        <source>Drag around the area to measure.</source>
        <translation>Ziehen Sie um den zu messenden Bereich.</translation>
    </message>
    <message>
        <source>Remove the selected region</source>
        <translation>Den ausgewählten Bereich entfernen</translation>
    </message>
    <message>
        <source>Binary image</source>
        <translation>Binärbild</translation>
    </message>
    <message>
        <source>Show the pixels that count as heated zone or spatter in white</source>
        <translation>Die Pixel, die als erhitzte Zone oder Spritzer zählen, weiß anzeigen</translation>
    </message>
    <message>
        <source>Brighten</source>
        <translation>Aufhellen</translation>
    </message>
    <message>
        <source>Camera rigs (*%1)</source>
        <translation>Kameraaufbauten (*%1)</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Import a camera rig</source>
        <translation>Einen Kameraaufbau importieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Export…</translation>
    </message>
    <message>
        <source>Write a rig file, for other recordings or for --rig on the command line</source>
        <translation>Eine Aufbaudatei schreiben, für andere Aufnahmen oder für --rig in der Befehlszeile</translation>
    </message>
    <message>
        <source>Export the camera rig</source>
        <translation>Den Kameraaufbau exportieren</translation>
    </message>
    <message>
        <source>Zones: %1</source>
        <translation>Zonen: %1</translation>
    </message>
    <message>
        <source>Spatters: %1</source>
        <translation>Spritzer: %1</translation>
    </message>
    <message>
        <source>Segments: %1</source>
        <translation>Segmente: %1</translation>
    </message>
    <message>
        <source>Too many blobs. Raise the threshold.</source>
        <translation>Zu viele Blobs. Erhöhen Sie die Schwelle.</translation>
    </message>
</context>
<context>
    <name>spatter::RigForm</name>
    <message>
        <source>Rig name</source>
        <translation>Name des Aufbaus</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Spatter threshold</source>
        <translation>Spritzerschwelle</translation>
    </message>
    <message>
        <source>Minimum spatter area</source>
        <translation>Kleinste Spritzerfläche</translation>
    </message>
    <message>
        <source>Maximum spatter area</source>
        <translation>Größte Spritzerfläche</translation>
    </message>
    <message>
        <source>Scale (mm per pixel)</source>
        <translation>Maßstab (mm je Pixel)</translation>
    </message>
    <message>
        <source>mm per pixel</source>
        <translation>mm je Pixel</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>Messen…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>How far a spatter rises above its surroundings, as a fraction of full scale.</source>
        <translation>Wie weit sich ein Spritzer von seiner Umgebung abhebt, als Anteil des Vollausschlags.</translation>
    </message>
    <message>
        <source>Spatter area</source>
        <translation>Spritzerfläche</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>The scale must be a number in mm per pixel, not &quot;%1&quot;.</source>
        <translation>Der Maßstab muss eine Zahl in mm je Pixel sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>Calibrate…</source>
        <translation>Kalibrieren…</translation>
    </message>
    <message>
        <source>Map the frame to the machine&apos;s coordinates, for job files and positions in mm</source>
        <translation>Das Bild auf Maschinenkoordinaten abbilden, für Baujobdateien und Positionen in mm</translation>
    </message>
    <message>
        <source>Build plate</source>
        <translation>Bauplatte</translation>
    </message>
    <message>
        <source>Calibrated with %1 points</source>
        <translation>Mit %1 Punkten kalibriert</translation>
    </message>
    <message>
        <source>No calibration</source>
        <translation>Keine Kalibrierung</translation>
    </message>
    <message>
        <source>%1, from the plate</source>
        <translation>%1, aus der Bauplatte</translation>
    </message>
</context>
<context>
    <name>spatter::RigPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>spatter::ScaleDialog</name>
    <message>
        <source>Scale (mm per pixel)</source>
        <translation>Maßstab (mm je Pixel)</translation>
    </message>
    <message>
        <source>Set the scale</source>
        <translation>Maßstab festlegen</translation>
    </message>
    <message>
        <source>empty for pixels</source>
        <translation>leer für Pixel</translation>
    </message>
    <message>
        <source>No chessboard was found. It needs at least 4 × 4 squares, all in view.</source>
        <translation>Kein Schachbrett gefunden. Es braucht mindestens 4 × 4 Felder, alle sichtbar.</translation>
    </message>
    <message>
        <source>Type the scale, or click two points whose distance you know. The wheel zooms.</source>
        <translation>Geben Sie den Maßstab ein oder klicken Sie zwei Punkte mit bekanntem Abstand an. Das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>A square&apos;s side is %1 px.</source>
        <translation>Die Seite eines Felds misst %1 px.</translation>
    </message>
    <message>
        <source>The sides differ by up to %1, so the board does not face the camera, and one scale fits only roughly.</source>
        <translation>Die Seiten weichen um bis zu %1 ab. Das Brett steht also schräg zur Kamera, und ein einzelner Maßstab passt nur grob.</translation>
    </message>
    <message>
        <source>Click the second point.</source>
        <translation>Klicken Sie den zweiten Punkt an.</translation>
    </message>
    <message>
        <source>The points are %1 px apart.</source>
        <translation>Die Punkte liegen %1 px auseinander.</translation>
    </message>
    <message>
        <source>Actual length (mm)</source>
        <translation>Wahre Länge (mm)</translation>
    </message>
    <message>
        <source>Other image…</source>
        <translation>Anderes Bild…</translation>
    </message>
    <message>
        <source>Chessboard image…</source>
        <translation>Schachbrettbild…</translation>
    </message>
    <message>
        <source>The scale must be empty or a number from 0.000001 to 1000 mm per pixel, not &quot;%1&quot;.</source>
        <translation>Der Maßstab muss leer oder eine Zahl von 0.000001 bis 1000 mm je Pixel sein, nicht „%1“.</translation>
    </message>
</context>
<context>
    <name>spatter::SensitivityDialog</name>
    <message>
        <source>Sensitivity</source>
        <translation>Empfindlichkeit</translation>
    </message>
    <message>
        <source>False alarms against delay</source>
        <translation>Fehlalarme und Verzögerung</translation>
    </message>
    <message>
        <source>Delay at %1%
more spatter</source>
        <translation>Verzögerung bei %1%
mehr Spritzern</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>Neubewertung</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 (now)</source>
        <translation>%1 (aktuell)</translation>
    </message>
    <message>
        <source>too little lasing</source>
        <translation>zu wenig Daten</translation>
    </message>
    <message>
        <source>False or
unacknowledged</source>
        <translation>Falsch oder
unquittiert</translation>
    </message>
    <message>
        <source>Results of each sensitivity for this build</source>
        <translation>Ergebnisse jeder Empfindlichkeit für diesen Baujob</translation>
    </message>
    <message>
        <source>not detected in %1 s</source>
        <translation>in %1 s nicht erkannt</translation>
    </message>
    <message>
        <source>Based on %1 of lasing. Delays are in lasing time, with only a spatter increase injected into this build&apos;s measurements. A real fault that also changes the zone or the spread is detected sooner. Your selection also applies to later builds.</source>
        <translation>Basierend auf %1 Laserbetrieb. Die Verzögerungen zählen nur Laserbetrieb; in die Messungen dieses Baujobs wurden lediglich mehr Spritzer eingespeist. Ein echter Fehler, der auch die Zone oder die Streuung ändert, wird früher erkannt. Ihre Auswahl gilt auch für spätere Baujobs.</translation>
    </message>
</context>
<context>
    <name>spatter::SetupChecksPanel</name>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>%1 check</source>
        <translation>Prüfung: %1</translation>
    </message>
    <message>
        <source>Choose a camera.</source>
        <translation>Wählen Sie eine Kamera.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Test the sound</source>
        <translation>Ton testen</translation>
    </message>
    <message>
        <source>An audio device is available. Test that you can hear it.</source>
        <translation>Ein Audiogerät ist verfügbar. Testen Sie, ob Sie es hören.</translation>
    </message>
    <message>
        <source>Alarms make no sound. %1</source>
        <translation>Alarme sind nicht zu hören. %1</translation>
    </message>
</context>
<context>
    <name>spatter::SetupPage</name>
    <message>
        <source>Press Connect to see the stream.</source>
        <translation>Klicken Sie auf „Verbinden“, um den Stream zu sehen.</translation>
    </message>
    <message>
        <source>Part name</source>
        <translation>Bauteilname</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Past builds…</source>
        <translation>Frühere Baujobs…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Wird geöffnet</translation>
    </message>
    <message>
        <source>Creating the reference</source>
        <translation>Referenz wird erstellt</translation>
    </message>
    <message>
        <source>Resume a build</source>
        <translation>Baujob fortsetzen</translation>
    </message>
    <message>
        <source>Monitor a build</source>
        <translation>Baujob überwachen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Choose a camera at the right. The simulator needs none.</source>
        <translation>Wählen Sie rechts eine Kamera. Der Simulator braucht keine.</translation>
    </message>
    <message>
        <source>Camera rig…</source>
        <translation>Kameraaufbau…</translation>
    </message>
    <message>
        <source>Remove the selected part</source>
        <translation>Das ausgewählte Bauteil entfernen</translation>
    </message>
    <message>
        <source>%1 It is not applied.</source>
        <translation>%1 Er wird nicht angewendet.</translation>
    </message>
    <message>
        <source>Saved for this source. A stored reference or model takes the masks, and keeps its other settings.</source>
        <translation>Wird für diese Quelle gespeichert. Eine gespeicherte Referenz oder ein Modell übernimmt die Masken und behält die übrigen Einstellungen.</translation>
    </message>
    <message>
        <source>Drag around a part, and type its name. Other parts get letters in scan order.</source>
        <translation>Umrahmen Sie ein Bauteil und tippen Sie seinen Namen. Andere erhalten Buchstaben in Scanreihenfolge.</translation>
    </message>
    <message>
        <source>Masks, crop, threshold, size limits, scale and the build plate</source>
        <translation>Masken, Zuschnitt, Schwellwert, Größengrenzen, Maßstab und Bauplatte</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Baujob</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>Benachrichtigungen</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
</context>
<context>
    <name>spatter::ShortcutsDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>The wheel zooms the video and the timeline. Drag the video to pan; Shift and the wheel scroll the timeline.</source>
        <translation>Das Mausrad zoomt Video und Zeitleiste. Ziehen verschiebt das Video; Umschalt und Mausrad scrollen die Zeitleiste.</translation>
    </message>
</context>
<context>
    <name>spatter::SideViewPanel</name>
    <message>
        <source>From the front</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>Von der Seite</translation>
    </message>
    <message>
        <source>All parts, from the front and the side</source>
        <translation>Alle Bauteile, von vorn und von der Seite</translation>
    </message>
    <message>
        <source>%1, from the front and the side</source>
        <translation>%1, von vorn und von der Seite</translation>
    </message>
</context>
<context>
    <name>spatter::SimulatorBar</name>
    <message>
        <source>Simulated energy density</source>
        <translation>Simulierte Energiedichte</translation>
    </message>
    <message>
        <source>Simulated fault</source>
        <translation>Simulierte Störung</translation>
    </message>
    <message>
        <source>No fault</source>
        <translation>Keine Störung</translation>
    </message>
    <message>
        <source>Sooty window</source>
        <translation>Schmauch am Fenster</translation>
    </message>
    <message>
        <source>Longer exposure</source>
        <translation>Länger belichtet</translation>
    </message>
    <message>
        <source>Out of focus</source>
        <translation>Unscharf</translation>
    </message>
    <message>
        <source>Camera moved</source>
        <translation>Kamera bewegt</translation>
    </message>
    <message>
        <source>Second laser</source>
        <translation>Zweiter Laser</translation>
    </message>
    <message>
        <source>Unplugged</source>
        <translation>Ausgesteckt</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>%1 J/mm³</source>
        <translation>%1 J/mm³</translation>
    </message>
    <message>
        <source>Frozen image</source>
        <translation>Bild eingefroren</translation>
    </message>
    <message>
        <source>Simulated gas flow</source>
        <translation>Simulierter Gasstrom</translation>
    </message>
    <message>
        <source>Scope of the simulated energy and gas flow</source>
        <translation>Geltungsbereich der simulierten Energie und des Gasstroms</translation>
    </message>
    <message>
        <source>Whole build</source>
        <translation>Ganzer Baujob</translation>
    </message>
    <message>
        <source>One part</source>
        <translation>Ein Bauteil</translation>
    </message>
    <message>
        <source>One laser</source>
        <translation>Ein Laser</translation>
    </message>
    <message>
        <source>Gas flow</source>
        <translation>Gasstrom</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>spatter::SpatterDistributionPlots</name>
    <message>
        <source>Distance (px)</source>
        <translation>Abstand (px)</translation>
    </message>
    <message>
        <source>Length (px)</source>
        <translation>Länge (px)</translation>
    </message>
    <message>
        <source>K (1000 px²)</source>
        <translation>K (1000 px²)</translation>
    </message>
    <message>
        <source>Waiting for spatter</source>
        <translation>Warten auf Spritzer</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>x (px)</source>
        <translation>x (px)</translation>
    </message>
    <message>
        <source>y (px)</source>
        <translation>y (px)</translation>
    </message>
    <message>
        <source>Waiting for the reference</source>
        <translation>Warten auf die Referenz</translation>
    </message>
    <message>
        <source>Excess (σ)</source>
        <translation>Überschuss (σ)</translation>
    </message>
    <message>
        <source>Curve against the reference</source>
        <translation>Kurve und Referenz</translation>
    </message>
    <message>
        <source>Polar map against the reference</source>
        <translation>Polarkarte und Referenz</translation>
    </message>
</context>
<context>
    <name>spatter::StateBanner</name>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Damaged frame</source>
        <translation>Bild beschädigt</translation>
    </message>
    <message>
        <source>It cannot be decoded</source>
        <translation>Es kann nicht dekodiert werden</translation>
    </message>
    <message>
        <source>More than %1 bright blobs</source>
        <translation>Mehr als %1 helle Blobs</translation>
    </message>
    <message>
        <source>If they are noise, raise the threshold.</source>
        <translation>Ist das Rauschen, erhöhen Sie die Schwelle.</translation>
    </message>
    <message>
        <source>Laser off</source>
        <translation>Laser aus</translation>
    </message>
    <message>
        <source>No heated zone in this frame</source>
        <translation>Keine Prozesszone in diesem Bild</translation>
    </message>
    <message>
        <source>Laser on</source>
        <translation>Laser an</translation>
    </message>
    <message>
        <source>Collecting frames: %1 of %2</source>
        <translation>Bilder sammeln: %1 von %2</translation>
    </message>
    <message>
        <source>%1% confidence</source>
        <translation>%1% Konfidenz</translation>
    </message>
    <message>
        <source>%1 J/mm³ (%2 to %3)</source>
        <translation>%1 J/mm³ (%2 bis %3)</translation>
    </message>
    <message>
        <source>No zone</source>
        <translation>Keine Zone</translation>
    </message>
    <message>
        <source>The threshold leaves no heated zone</source>
        <translation>Die Schwelle lässt keine Prozesszone übrig</translation>
    </message>
    <message>
        <source>Change the threshold, or tick Auto.</source>
        <translation>Ändern Sie die Schwelle oder wählen Sie Auto.</translation>
    </message>
    <message>
        <source>Too many blobs</source>
        <translation>Zu viele Flecken</translation>
    </message>
    <message>
        <source>Not classified</source>
        <translation>Nicht klassifiziert</translation>
    </message>
    <message>
        <source>Out of distribution</source>
        <translation>Außerhalb der Verteilung</translation>
    </message>
    <message>
        <source>Unlike any training clip</source>
        <translation>Ähnelt keinem Trainingsclip</translation>
    </message>
    <message>
        <source>Label similar recordings and train again.</source>
        <translation>Labeln Sie ähnliche Aufnahmen und trainieren Sie neu.</translation>
    </message>
    <message>
        <source>Externally lit</source>
        <translation>Fremdlicht</translation>
    </message>
    <message>
        <source>A flash or the recoater lights this frame, so it is not measured</source>
        <translation>Ein Blitz oder der Beschichter erhellt dieses Bild, daher wird es nicht gemessen</translation>
    </message>
    <message>
        <source>The selected laser has no heated zone in this frame</source>
        <translation>Der gewählte Laser hat in diesem Bild keine Prozesszone</translation>
    </message>
</context>
<context>
    <name>spatter::StateLane</name>
    <message>
        <source>Dismissed</source>
        <translation>Verworfen</translation>
    </message>
</context>
<context>
    <name>spatter::StatusPanel</name>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
</context>
<context>
    <name>spatter::StorageSettingsForm</name>
    <message>
        <source>Build name</source>
        <translation>Baujobname</translation>
    </message>
    <message>
        <source>Choose the folder for builds</source>
        <translation>Ordner für Baujobs wählen</translation>
    </message>
    <message>
        <source>Disk budget</source>
        <translation>Speicherlimit</translation>
    </message>
    <message>
        <source>Keep the video too</source>
        <translation>Auch das Video speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Give the build a name without slashes.</source>
        <translation>Geben Sie dem Baujob einen Namen ohne Schrägstriche.</translation>
    </message>
    <message>
        <source>This name is taken. Choose another, or open that build and resume it.</source>
        <translation>Dieser Name ist vergeben. Wählen Sie einen anderen, oder öffnen Sie jenen Baujob und setzen Sie ihn fort.</translation>
    </message>
</context>
<context>
    <name>spatter::SweepPage</name>
    <message>
        <source>Model in the plot</source>
        <translation>Modell im Diagramm</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Parameterstudie</translation>
    </message>
    <message>
        <source>Sweep table</source>
        <translation>Tabelle der Parameterstudie</translation>
    </message>
    <message>
        <source>Run the sweep</source>
        <translation>Parameterstudie starten</translation>
    </message>
    <message>
        <source>%1, window %2</source>
        <translation>%1, Fenster %2</translation>
    </message>
    <message>
        <source>95% interval %1 to %2</source>
        <translation>95%-Intervall %1 bis %2</translation>
    </message>
    <message>
        <source>Window (frames)</source>
        <translation>Fenster (Bilder)</translation>
    </message>
    <message>
        <source>Cross-validated accuracy (%)</source>
        <translation>Kreuzvalidierte Genauigkeit (%)</translation>
    </message>
    <message>
        <source>Sweeping…</source>
        <translation>Parameterstudie läuft…</translation>
    </message>
    <message>
        <source>Cross-validated balanced accuracy (%)</source>
        <translation>Kreuzvalidierte balancierte Genauigkeit (%)</translation>
    </message>
    <message>
        <source>Train with the selected cell</source>
        <translation>Mit gewählter Zelle trainieren</translation>
    </message>
    <message>
        <source>Find the best settings for your recordings</source>
        <translation>Die besten Einstellungen für Ihre Aufnahmen finden</translation>
    </message>
    <message>
        <source>Cross-validated scores with 95% intervals.</source>
        <translation>Kreuzvalidierte Ergebnisse mit 95-%-Intervallen.</translation>
    </message>
    <message>
        <source>The sweep validates each kind of model on the paper&apos;s features, for five windows and, with streaks, four grids.</source>
        <translation>Die Parameterstudie validiert jede Modellart mit den Merkmalen der veröffentlichten Studie, für fünf Fenster und bei Spuren für vier Raster.</translation>
    </message>
</context>
<context>
    <name>spatter::SynchronizedClipView</name>
    <message>
        <source>Frame in the clips</source>
        <translation>Bild in den Clips</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Brighten faint spatter</source>
        <translation>Schwache Spritzer aufhellen</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>Bild %1</translation>
    </message>
    <message>
        <source>Displayed groups</source>
        <translation>Angezeigte Gruppen</translation>
    </message>
    <message>
        <source>Groups %1 to %2 of %3</source>
        <translation>Gruppen %1 bis %2 von %3</translation>
    </message>
</context>
<context>
    <name>spatter::TaskProgressBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>spatter::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Zoom into the timeline</source>
        <translation>Zeitleiste vergrößern</translation>
    </message>
    <message>
        <source>Zoom out of the timeline</source>
        <translation>Zeitleiste verkleinern</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Zeit (s)</translation>
    </message>
    <message>
        <source>Time (min)</source>
        <translation>Zeit (min)</translation>
    </message>
    <message>
        <source>Time (h)</source>
        <translation>Zeit (h)</translation>
    </message>
</context>
<context>
    <name>spatter::TrainWorkspace</name>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>Modell trainieren</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>Noch kein Modell</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Konfusion</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Parameterstudie</translation>
    </message>
    <message>
        <source>Energy density</source>
        <translation>Energiedichte</translation>
    </message>
    <message>
        <source>Not validated</source>
        <translation>Nicht validiert</translation>
    </message>
    <message>
        <source>Stale: the labels or the camera&apos;s settings have changed since this model was trained.</source>
        <translation>Veraltet: Labels oder Kameraeinstellungen haben sich seit dem Training dieses Modells geändert.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>The results will show here.</source>
        <translation>Hier erscheinen die Ergebnisse.</translation>
    </message>
    <message>
        <source>Balanced accuracy is the mean recall of the classes. Of all windows, %1 are correct.</source>
        <translation>Die balancierte Genauigkeit ist der mittlere Recall der Klassen. Von allen Fenstern sind %1 richtig.</translation>
    </message>
    <message>
        <source>Label at least two clips of each class, preferably from different layers, and train.</source>
        <translation>Labeln Sie mindestens zwei Clips je Klasse, am besten aus verschiedenen Schichten, und trainieren Sie.</translation>
    </message>
    <message>
        <source>Held-out windows by label (rows) and predicted class (columns). Click a cell to open its frames.</source>
        <translation>Zurückgehaltene Fenster nach Label (Zeilen) und vorhergesagter Klasse (Spalten). Ein Klick auf eine Zelle öffnet ihre Bilder.</translation>
    </message>
    <message>
        <source>Refit</source>
        <translation>Neu anpassen</translation>
    </message>
    <message>
        <source>This model measures as Spatterscope 0.1 did: one laser, and glare counts as spatter. Refit trains it again from the project&apos;s clips with the current measuring, as a new version.</source>
        <translation>Dieses Modell misst wie Spatterscope 0.1: ein Laser, und Streulicht zählt als Spritzer. „Neu anpassen“ trainiert es mit der aktuellen Messung aus den Clips des Projekts erneut, als neue Version.</translation>
    </message>
    <message>
        <source>recalibrate</source>
        <translation>neu kalibrieren</translation>
    </message>
    <message>
        <source>The recordings are still being read. Refit when that has finished.</source>
        <translation>Die Aufnahmen werden noch gelesen. Passen Sie das Modell danach neu an.</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Balancierte Genauigkeit</translation>
    </message>
    <message>
        <source>Good or bad</source>
        <translation>Gut oder schlecht</translation>
    </message>
    <message>
        <source>Export figure…</source>
        <translation>Abb. exportieren…</translation>
    </message>
    <message>
        <source>Writing the file</source>
        <translation>Datei wird geschrieben</translation>
    </message>
</context>
<context>
    <name>spatter::TrainingForm</name>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Grid search</source>
        <translation>Rastersuche</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Folds</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>Sektoren</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Window, in laser-on frames</source>
        <translation>Fenster, in Bildern mit Laser</translation>
    </message>
    <message>
        <source>Automatic model</source>
        <translation>Automatisches Modell</translation>
    </message>
    <message>
        <source>Streaks</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Expert settings</source>
        <translation>Experteneinstellungen</translation>
    </message>
    <message>
        <source>Recalibrate</source>
        <translation>Neu kalibrieren</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Recompute the threshold and the nominal zone size from this camera&apos;s recordings</source>
        <translation>Schwelle und nominale Zonengröße neu aus den Aufnahmen dieser Kamera berechnen</translation>
    </message>
    <message>
        <source>recalibrate</source>
        <translation>neu kalibrieren</translation>
    </message>
    <message>
        <source>change the method</source>
        <translation>Methode ändern</translation>
    </message>
    <message>
        <source>Add the zone&apos;s radius to
the paper&apos;s features</source>
        <translation>Zonenradius zu den Merkmalen
der Publikation hinzufügen</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>The SVM&apos;s C. A higher one fits the training windows more closely.</source>
        <translation>Das C der SVM. Ein höherer Wert passt sich den Trainingsfenstern enger an.</translation>
    </message>
    <message>
        <source>Kernel γ</source>
        <translation>Kernel-γ</translation>
    </message>
    <message>
        <source>γ times the number of features. A lower one widens the kernel.</source>
        <translation>γ mal Anzahl der Merkmale. Ein kleinerer Wert verbreitert den Kernel.</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>The physical features always include the zone&apos;s size.</source>
        <translation>Die physikalischen Merkmale enthalten immer die Größe der Zone.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
</context>
<context>
    <name>spatter::TrendPage</name>
    <message>
        <source>Machine</source>
        <translation>Maschine</translation>
    </message>
    <message>
        <source>Material and camera</source>
        <translation>Werkstoff und Kamera</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>Nicht erfasst</translation>
    </message>
    <message>
        <source>No build of this machine has any lasing yet.</source>
        <translation>Noch kein Baujob dieser Maschine enthält eine Belichtung.</translation>
    </message>
    <message>
        <source>Builds: %1, from %2 to %3. Click a point to open its build. A percentage compares the last builds with the first (dashed). A fouling window tends to lower the sharpness; an ageing filter tends to raise the plume and the glare.</source>
        <translation>Baujobs: %1, vom %2 bis %3. Ein Klick auf einen Punkt öffnet seinen Baujob. Der Prozentwert vergleicht die letzten Baujobs mit den ersten (gestrichelt). Ein verschmutzendes Fenster senkt meist die Schärfe; ein alternder Filter erhöht meist Dampffahne und Streulicht.</translation>
    </message>
</context>
<context>
    <name>spatter::VerdictPanel</name>
    <message>
        <source>%1 (outdated)</source>
        <translation>%1 (veraltet)</translation>
    </message>
    <message>
        <source>Parts or findings</source>
        <translation>Bauteile oder Befunde</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>Bauteile</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>Select a part to see its reasons and to record a decision.</source>
        <translation>Wählen Sie ein Bauteil, um die Gründe zu sehen und eine Entscheidung festzuhalten.</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>Entschieden von</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Note on the decision</source>
        <translation>Notiz zur Entscheidung</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>No part has been exposed yet.</source>
        <translation>Noch wurde kein Bauteil belichtet.</translation>
    </message>
    <message>
        <source>No finding calls for an inspection.</source>
        <translation>Kein Befund erfordert eine Prüfung.</translation>
    </message>
    <message>
        <source>%1 · coverage %2</source>
        <translation>%1 · Abdeckung %2</translation>
    </message>
    <message>
        <source>Parts (%1)</source>
        <translation>Bauteile (%1)</translation>
    </message>
    <message>
        <source>Severity: %1</source>
        <translation>Schweregrad: %1</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>Befunde (%1)</translation>
    </message>
    <message>
        <source>List landings of ordinary size (%1)</source>
        <translation>Landungen üblicher Größe auflisten (%1)</translation>
    </message>
    <message>
        <source>A finding or an alarm is newer than the last decision.</source>
        <translation>Ein Befund oder Alarm ist neuer als die letzte Entscheidung.</translation>
    </message>
    <message>
        <source>Coverage: %1 of %2</source>
        <translation>Abdeckung: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>spatter::VideoView</name>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>%1: up to %2</source>
        <translation>%1: bis %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>SIMULATED</source>
        <translation>SIMULIERT</translation>
    </message>
    <message>
        <source>Filled: for the prediction. Hatched: against it.</source>
        <translation>Gefüllt: für die Vorhersage. Schraffiert: dagegen.</translation>
    </message>
    <message>
        <source>EXTERNALLY LIT</source>
        <translation>FREMDLICHT</translation>
    </message>
    <message>
        <source>X %1 mm, Y %2 mm</source>
        <translation>X %1 mm, Y %2 mm</translation>
    </message>
    <message>
        <source>Grid: %1 mm</source>
        <translation>Raster: %1 mm</translation>
    </message>
</context>
<context>
    <name>spatter::WebhookSettingsForm</name>
    <message>
        <source>Alarm if not monitored for</source>
        <translation>Alarm ohne Überwachung nach</translation>
    </message>
    <message>
        <source>Send alarms to a phone or a chat</source>
        <translation>Alarme an ein Telefon oder einen Chat senden</translation>
    </message>
    <message>
        <source>Notification service</source>
        <translation>Benachrichtigungsdienst</translation>
    </message>
    <message>
        <source>Webhook URL</source>
        <translation>Webhook-URL</translation>
    </message>
    <message>
        <source>Webhook token</source>
        <translation>Webhook-Token</translation>
    </message>
    <message>
        <source>Webhook certificates</source>
        <translation>Webhook-Zertifikate</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Reminder interval</source>
        <translation>Erinnerungsintervall</translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation>Test senden</translation>
    </message>
    <message>
        <source>Other (JSON)</source>
        <translation>Anderer (JSON)</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>Dienst</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Zertifikate</translation>
    </message>
    <message>
        <source>Repeat every</source>
        <translation>Wiederholen alle</translation>
    </message>
    <message>
        <source>The URL is a secret. It is saved for your user account, never in a build.</source>
        <translation>Die URL ist geheim. Sie wird für Ihr Benutzerkonto gespeichert, nie in einem Baujob.</translation>
    </message>
    <message>
        <source>The URL of a Teams workflow</source>
        <translation>Die URL eines Teams-Workflows</translation>
    </message>
    <message>
        <source>Without https, the URL and the messages are sent unencrypted.</source>
        <translation>Ohne https werden die URL und die Nachrichten unverschlüsselt gesendet.</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Wird gesendet…</translation>
    </message>
    <message>
        <source>The service has accepted the test. Check that it arrives.</source>
        <translation>Der Dienst hat den Test angenommen. Prüfen Sie, ob er ankommt.</translation>
    </message>
</context>
</TS>
