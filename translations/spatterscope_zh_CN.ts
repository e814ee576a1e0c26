<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AnnotatedExport</name>
    <message>
        <source>The frames %1 to %2 are no range within 0 to %3.</source>
        <translation>帧 %1 至 %2 不是 0 至 %3 之内的范围。</translation>
    </message>
</context>
<context>
    <name>BuildDetails</name>
    <message>
        <source>Machine</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Powder lot</source>
        <translation>粉末批次</translation>
    </message>
    <message>
        <source>Parameter set</source>
        <translation>参数集</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>操作员</translation>
    </message>
    <message>
        <source>Planned layers</source>
        <translation>计划层数</translation>
    </message>
    <message>
        <source>The number of planned layers</source>
        <translation>计划层数</translation>
    </message>
    <message>
        <source>The length of the field &quot;%1&quot;</source>
        <translation>字段“%1”的长度</translation>
    </message>
</context>
<context>
    <name>BuildHistory</name>
    <message>
        <source>Not acknowledged</source>
        <translation>未确认</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Marked as false by %1</source>
        <translation>已由 %1 标为误报</translation>
    </message>
    <message>
        <source>Acknowledged by %1</source>
        <translation>已由 %1 确认</translation>
    </message>
    <message>
        <source>Learned from this build</source>
        <translation>从本打印任务学习</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>未记录</translation>
    </message>
</context>
<context>
    <name>BuildPrompt</name>
    <message>
        <source>Machine</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Store the reference</source>
        <translation>存入基准</translation>
    </message>
    <message>
        <source>Later builds can be compared with the reference of %1, so it should be from a build whose parts were good. Alarms in this build: %2.</source>
        <translation>之后的打印任务可与 %1 的基准比较，因此它应来自零件合格的任务。此任务的报警数：%2。</translation>
    </message>
    <message>
        <source>First layer</source>
        <translation>起始层</translation>
    </message>
    <message>
        <source>Last layer</source>
        <translation>结束层</translation>
    </message>
    <message>
        <source>Add to the project</source>
        <translation>添加到项目</translation>
    </message>
    <message>
        <source>The video of %1 is added where it is, with a clip for each layer and part. The project measures all of it, so a few layers of a long build may be enough.</source>
        <translation>%1 的视频将在原位置被引用，每层每个零件一个片段。项目会测量全部内容，因此较长的任务取几层可能就够了。</translation>
    </message>
</context>
<context>
    <name>CellValues</name>
    <message>
        <source>Ring %1, %2° to %3°</source>
        <translation>第 %1 环，%2° 至 %3°</translation>
    </message>
    <message>
        <source>Total length</source>
        <translation>总长度</translation>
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
        <translation>平均方向角</translation>
    </message>
    <message>
        <source>Segment count</source>
        <translation>线段数</translation>
    </message>
    <message>
        <source>Length SD</source>
        <translation>长度标准差</translation>
    </message>
    <message>
        <source>Orientation SD</source>
        <translation>方向角标准差</translation>
    </message>
</context>
<context>
    <name>CertificateField</name>
    <message>
        <source>Choose a file of certificates</source>
        <translation>选择证书文件</translation>
    </message>
    <message>
        <source>Certificates (*.crt *.pem);;All files (*)</source>
        <translation>证书 (*.crt *.pem);;所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>Chart</name>
    <message>
        <source>en_GB</source>
        <comment>the locale for numbers</comment>
        <translation>zh_CN</translation>
    </message>
</context>
<context>
    <name>ComparisonFormatter</name>
    <message>
        <source>Each test was repeated with the layer as the replicate; the larger p and the wider contrast band are given.</source>
        <translation>每项检验均以层为重复单元再做一次；给出的是较大的 p 值和较宽的对比带。</translation>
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
        <translation>标签</translation>
    </message>
    <message>
        <source>length by distance</source>
        <translation>长度随距离的分布</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>K by size</source>
        <translation>尺寸加权 K</translation>
    </message>
    <message>
        <source>K by brightness</source>
        <translation>亮度加权 K</translation>
    </message>
    <message>
        <source>K in space and time</source>
        <translation>时空 K</translation>
    </message>
    <message>
        <source>total length</source>
        <translation>总长度</translation>
    </message>
    <message>
        <source>count</source>
        <translation>数量</translation>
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
        <translation>%1（仅数量不同）</translation>
    </message>
    <message>
        <source>The groups differ (%1).</source>
        <translation>各组存在差异（%1）。</translation>
    </message>
    <message>
        <source>No significant difference between the groups (%1).</source>
        <translation>组间无显著差异（%1）。</translation>
    </message>
    <message>
        <source>Significantly different from the reference (%1): %2.</source>
        <translation>与基准（%1）有显著差异的组：%2。</translation>
    </message>
    <message>
        <source>Not significantly different from %1: %2.</source>
        <translation>与 %1 差异不显著：%2。</translation>
    </message>
    <message>
        <source>all %1 permutations</source>
        <translation>全部 %1 种置换</translation>
    </message>
    <message>
        <source>%1 permutations</source>
        <translation>%1 次置换</translation>
    </message>
    <message>
        <source>the F distribution, as there are too few permutations</source>
        <translation>F 分布（因置换数太少）</translation>
    </message>
    <message>
        <source>One-way design</source>
        <translation>单因素设计</translation>
    </message>
    <message>
        <source>Blocked by %1</source>
        <translation>按%1划分区组</translation>
    </message>
    <message>
        <source>%1, with the %2 as the replicate (%3 per group). FANOVA on %4: %5, from %6. ANOVA on the log %7: %8.</source>
        <translation>%1，以%2为重复单元（每组 %3 个）。对 %4 的 FANOVA：%5，依据%6。对%7对数值的 ANOVA：%8。</translation>
    </message>
    <message>
        <source>%1% (%2 to %3)</source>
        <translation>%1%（%2 至 %3）</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1 of full scale</source>
        <translation>满量程的 %1</translation>
    </message>
    <message>
        <source>%1 of full scale above the calibrated background (the mean Otsu level of laser-on frames)</source>
        <translation>高出标定背景满量程的 %1（出光帧的平均 Otsu 阈值）</translation>
    </message>
    <message>
        <source>%1 equal steps up to %2 %3</source>
        <translation>%2 %3 以内的 %1 个等间距距离</translation>
    </message>
    <message>
        <source>no edge correction</source>
        <translation>不作边缘校正</translation>
    </message>
    <message>
        <source>isotropic edge correction</source>
        <translation>采用各向同性边缘校正</translation>
    </message>
    <message>
        <source>translation edge correction</source>
        <translation>采用平移边缘校正</translation>
    </message>
    <message>
        <source>Each pair was weighted by the product of its blobs&apos; diameters, over the frame&apos;s squared mean diameter.</source>
        <translation>每个点对的权重为两斑块直径之积除以该帧平均直径的平方。</translation>
    </message>
    <message>
        <source>Each pair was weighted by the product of its blobs&apos; summed brightness, over the square of the frame&apos;s mean.</source>
        <translation>每个点对的权重为两斑块总亮度之积除以该帧均值的平方。</translation>
    </message>
    <message>
        <source>Pairs of spatters up to %1 frames apart counted too, and K was averaged over those time lags.</source>
        <translation>相隔不超过 %1 帧的飞溅对也计入，K 对这些时滞取平均。</translation>
    </message>
    <message>
        <source>Spatters were linked from frame to frame by Kalman filters that start at the heated zone. Each clip&apos;s trajectories were reduced to their rate and to 19 percentiles of their speed, angle, size and lifetime.</source>
        <translation>用起始于加热区的卡尔曼滤波器逐帧关联飞溅。每个片段的轨迹归结为喷射率，以及速度、角度、尺寸和寿命的 19 个百分位数。</translation>
    </message>
    <message>
        <source>Each clip was reduced to its mean curve and to ln(mean %1 + 0.5), and the %2 was the replicate; frames never were.</source>
        <translation>每个片段归结为其平均曲线和 ln(平均%1 + 0.5)，以%2为重复单元；从不以帧为重复单元。</translation>
    </message>
    <message>
        <source>Curves were compared by a functional ANOVA whose statistic is the largest pointwise F, and the log %1 by an ANOVA of the same design. The overall p is twice the smaller of the two. Bands are simultaneous over the whole curve (the Kac-Rice formula for a t process). For contrasts, α = 0.05 is divided equally among the groups and between the curve and the %1.</source>
        <translation>曲线用函数型方差分析比较，统计量为逐点 F 的最大值；%1的对数值用相同设计的方差分析比较。总体 p 值为两者中较小者的两倍。区间带同时覆盖整条曲线（t 过程的 Kac-Rice 公式）。各对比将 α = 0.05 平均分配给各组，并在曲线与%1之间平分。</translation>
    </message>
    <message>
        <source>The camera rig&apos;s settings, in pixels, were %1.</source>
        <translation>相机配置的设置（以像素计）为 %1。</translation>
    </message>
    <message>
        <source>Frames were binarised at %1. Each heated zone was the largest disc in a melt pool&apos;s core. Only blobs and streak edges that stood out from the glow around them counted as spatter.</source>
        <translation>各帧的二值化阈值为%1。每个加热区取熔池核心内的最大圆盘。只有明显亮于周围辉光的斑块和拖影边缘才计为飞溅。</translation>
    </message>
    <message>
        <source>The heated zone was found at a threshold of %1.</source>
        <translation>检测加热区的阈值为%1。</translation>
    </message>
    <message>
        <source>Frames were binarised at %1. Of the 8-connected blobs, the largest was taken as the heated zone and the others as spatters.</source>
        <translation>各帧的二值化阈值为%1。在 8 连通斑块中，最大者视为加热区，其余视为飞溅。</translation>
    </message>
    <message>
        <source>Streak edges were found with the LSD line segment detector. For each laser-on frame, segment length was summed within %1 of the zone&apos;s centre.</source>
        <translation>拖影边缘由 LSD 线段检测器提取。对每个出光帧，自加热区中心起，按 %1累加线段长度。</translation>
    </message>
    <message>
        <source>For each laser-on frame with at least two spatters, Ripley&apos;s K of their centroids was computed at %1, with %2 and the divisor %3.</source>
        <translation>对每个至少含两个飞溅的出光帧，在 %1上计算其质心的 Ripley K 函数，%2，除数为 %3。</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>功率</translation>
    </message>
    <message>
        <source>Scan speed</source>
        <translation>扫描速度</translation>
    </message>
    <message>
        <source>Point distance</source>
        <translation>点间距</translation>
    </message>
    <message>
        <source>Exposure time</source>
        <translation>曝光时间</translation>
    </message>
    <message>
        <source>Hatch distance</source>
        <translation>扫描间距</translation>
    </message>
    <message>
        <source>Layer thickness</source>
        <translation>层厚</translation>
    </message>
    <message>
        <source>Energy density</source>
        <translation>能量密度</translation>
    </message>
    <message>
        <source>Interaction</source>
        <translation>交互作用</translation>
    </message>
    <message>
        <source>%1 of %2 groups</source>
        <translation>%2 组中的 %1 组</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Two-way design</source>
        <translation>双因素设计</translation>
    </message>
    <message>
        <source>The FANOVA compares all groups with each other; no single curve differs significantly from the reference&apos;s.</source>
        <translation>FANOVA 比较所有组之间的差异；没有单条曲线与基准有显著差异。</translation>
    </message>
    <message>
        <source>The recorded combinations of the two columns do not allow each effect to be tested.</source>
        <translation>两列的现有组合不足以检验每个效应。</translation>
    </message>
    <message>
        <source>Contrasts and group means use the residual error pooled over all groups, or the error of the groups involved where that is larger.</source>
        <translation>对比和组均值使用所有组的合并残差；若相关组自身的误差更大，则使用后者。</translation>
    </message>
    <message>
        <source>Main effects and the interaction were tested by type II sums of squares; for curves, the p of the largest F is from the Kac-Rice formula for an F process.</source>
        <translation>主效应和交互作用采用 II 型平方和检验；对于曲线，最大 F 的 p 值由 F 过程的 Kac-Rice 公式得出。</translation>
    </message>
    <message>
        <source>The method follows doi:10.1007/s00170-020-05995-3, and LSD is from Grompone von Gioi et al. (2012, doi:10.5201/ipol.2012.gjmr-lsd).</source>
        <translation>方法依据 doi:10.1007/s00170-020-05995-3，LSD 出自 Grompone von Gioi 等（2012，doi:10.5201/ipol.2012.gjmr-lsd）。</translation>
    </message>
    <message>
        <source>The method follows Colosimo, Pagani and Grasso (doi:10.1007/s10845-022-02055-3), and K is from Ripley (1977, J. R. Stat. Soc. B 39, 172).</source>
        <translation>方法依据 Colosimo、Pagani 和 Grasso（doi:10.1007/s10845-022-02055-3），K 出自 Ripley（1977，J. R. Stat. Soc. B 39, 172）。</translation>
    </message>
    <message>
        <source>Slopes come from a monotone spline fit (Ramsay 1998, J. R. Stat. Soc. B 60, 365; λ = 10⁻¹⁰) to each clip&apos;s mean; tests use the unsmoothed curves. The software was Spatterscope %1.</source>
        <translation>斜率来自对各片段均值的单调样条拟合（Ramsay 1998, J. R. Stat. Soc. B 60, 365; λ = 10⁻¹⁰）；检验使用未平滑的曲线。所用软件为 Spatterscope %1。</translation>
    </message>
    <message>
        <source>p &gt; %1</source>
        <translation>p &gt; %1</translation>
    </message>
    <message>
        <source>An interval is widened to that from moderated variances, in which each group&apos;s own variance is averaged with the pooled one, where that is wider.</source>
        <translation>若由收缩方差（各组自身方差与合并方差的加权平均）得到的区间更宽，则采用该区间。</translation>
    </message>
</context>
<context>
    <name>CurveFigures</name>
    <message>
        <source>Length within distance (%1)</source>
        <translation>距离内长度 (%1)</translation>
    </message>
    <message>
        <source>Length per distance (%1/%1)</source>
        <translation>单位距离长度 (%1/%1)</translation>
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
        <translation>对相关函数 g</translation>
    </message>
    <message>
        <source>Confidence band</source>
        <translation>置信带</translation>
    </message>
    <message>
        <source>Prediction band</source>
        <translation>预测带</translation>
    </message>
    <message>
        <source>Single-frame band</source>
        <translation>单帧带</translation>
    </message>
    <message>
        <source>Distance from the zone (%1)</source>
        <translation>距加热区距离 (%1)</translation>
    </message>
    <message>
        <source>Distance (%1)</source>
        <translation>距离 (%1)</translation>
    </message>
    <message>
        <source>%1, inflection</source>
        <translation>%1，拐点</translation>
    </message>
    <message>
        <source>The frames of one clip</source>
        <translation>单个片段的各帧</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>Monotone fit</source>
        <translation>单调拟合</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>%1: from the monotone fit to the mean of its %2 frames. A single frame has no slope.</source>
        <translation>%1：来自对其 %2 帧均值的单调拟合。单帧没有斜率。</translation>
    </message>
    <message>
        <source>%1: %2 of its %3 frames, the mean of all, and the monotone fit to that mean.</source>
        <translation>%1：%3 帧中的 %2 帧、全部帧的均值及对该均值的单调拟合。</translation>
    </message>
    <message>
        <source>Each clip&apos;s mean</source>
        <translation>各片段均值</translation>
    </message>
    <message>
        <source>One curve for each clip: the mean over its laser-on frames.</source>
        <translation>每个片段一条曲线：其出光帧的均值。</translation>
    </message>
    <message>
        <source>Each group&apos;s mean. A single frame has no slope, so there is no single-frame band.</source>
        <translation>各组均值。单帧没有斜率，因此没有单帧带。</translation>
    </message>
    <message>
        <source>Each group&apos;s mean ± 1.96 standard deviations of single frames, pointwise. It shows their spread, and is no confidence band.</source>
        <translation>各组均值 ± 1.96 倍单帧标准差（逐点）。它表示单帧的离散程度，不是置信带。</translation>
    </message>
    <message>
        <source>Group means</source>
        <translation>组均值</translation>
    </message>
    <message>
        <source>Dots mark the mean distance of the inflection, where the slope peaks.</source>
        <translation>圆点标出拐点（斜率最大处）的平均距离。</translation>
    </message>
    <message>
        <source>Contrasts</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Δ %1</source>
        <translation>Δ %1</translation>
    </message>
    <message>
        <source>Significant</source>
        <translation>显著</translation>
    </message>
    <message>
        <source>Functional ANOVA</source>
        <translation>函数型方差分析</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>The F ratio at each distance. The largest, marked, is the test&apos;s statistic: %1.</source>
        <translation>各距离处的 F 值。标出的最大值即检验统计量：%1。</translation>
    </message>
    <message>
        <source>Largest F</source>
        <translation>最大 F</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>Group means with simultaneous 95% confidence bands, which cover the entire true mean curve.</source>
        <translation>各组均值及 95% 同时置信带：它覆盖整条真实均值曲线。</translation>
    </message>
    <message>
        <source>Group means with simultaneous 95% prediction bands, which cover the entire curve of one new %1.</source>
        <translation>各组均值及 95% 同时预测带：它覆盖一个新的%1的整条曲线。</translation>
    </message>
    <message>
        <source>Each group&apos;s mean minus that of %1, with simultaneous 95% confidence bands (jointly with the contrasts of the %2). Dots on the zero line mark the distances where a band excludes zero.</source>
        <translation>各组均值减去 %1 的均值，附 95% 同时置信带（与%2的对比联合）。零线上的圆点标出置信带不含零的距离。</translation>
    </message>
    <message>
        <source>Like the tests, they exclude the variation that all groups share from one %1 to the next.</source>
        <translation>与检验一样，它们不含各组在不同%1之间共有的变异。</translation>
    </message>
    <message>
        <source>Each group&apos;s mean minus that of %1. Dots mark the distances where the simultaneous 95% confidence band excludes zero.</source>
        <translation>各组均值减去 %1 的均值。圆点标出同时 95% 置信带不含零的距离。</translation>
    </message>
    <message>
        <source>F(%1, %2)</source>
        <translation>F(%1, %2)</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>所有组</translation>
    </message>
    <message>
        <source>The other panels test each effect on the curve alone.</source>
        <translation>其余子图仅针对曲线检验各效应。</translation>
    </message>
</context>
<context>
    <name>Error</name>
    <message>
        <source>The stream has ended.</source>
        <translation>视频流已结束。</translation>
    </message>
    <message>
        <source>The simulated camera is unplugged.</source>
        <translation>模拟相机已拔出。</translation>
    </message>
    <message>
        <source>The time lag, in frames,</source>
        <translation>时滞（帧）</translation>
    </message>
    <message>
        <source>no reason given</source>
        <translation>未说明原因</translation>
    </message>
    <message>
        <source>it has no %1</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>the laser is never on</source>
        <translation>激光始终未开</translation>
    </message>
    <message>
        <source>no frame has two spatters</source>
        <translation>没有含两个飞溅的帧</translation>
    </message>
    <message>
        <source>Its clip has no %1, so that cannot be the replicate.</source>
        <translation>其片段缺少 %1，因此不能以此为重复单元。</translation>
    </message>
    <message>
        <source>A comparison needs at least two groups with usable clips.</source>
        <translation>比较至少需要两个含可用片段的组。</translation>
    </message>
    <message>
        <source>%1 from frame %2</source>
        <translation>%1 自第 %2 帧起</translation>
    </message>
    <message>
        <source>No clip has a column &quot;%1&quot; to group by.</source>
        <translation>没有片段含可用于分组的“%1”列。</translation>
    </message>
    <message>
        <source>The number of groups</source>
        <translation>组数</translation>
    </message>
    <message>
        <source>The calibrated threshold</source>
        <translation>标定阈值</translation>
    </message>
    <message>
        <source>The threshold, a fraction of full scale,</source>
        <translation>阈值（占满量程的比例）</translation>
    </message>
    <message>
        <source>The region&apos;s width</source>
        <translation>区域宽度</translation>
    </message>
    <message>
        <source>The region&apos;s height</source>
        <translation>区域高度</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1必须在 %2 到 %3 之间，不能是 %4。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>这是文件夹或设备，不是文件。</translation>
    </message>
    <message>
        <source>You have no permission to read this file.</source>
        <translation>您没有读取此文件的权限。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>This is a folder. Name a file to write.</source>
        <translation>这是文件夹。请指定要写入的文件。</translation>
    </message>
    <message>
        <source>Its folder does not exist or cannot be written to.</source>
        <translation>其文件夹不存在或不可写。</translation>
    </message>
    <message>
        <source>This is also an input, and would be lost. Choose another name.</source>
        <translation>这同时也是输入文件，会被覆盖。请换一个名称。</translation>
    </message>
    <message>
        <source>This would become part of the folder being read. Choose another folder.</source>
        <translation>这会写入正在读取的文件夹。请换一个文件夹。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2.</source>
        <translation>“%1”不是 %2 之一。</translation>
    </message>
    <message>
        <source>This is not a %1 file.</source>
        <translation>这不是 %1 文件。</translation>
    </message>
    <message>
        <source>The disk is full: less than %1 MB is free.</source>
        <translation>磁盘已满：可用空间不足 %1 MB。</translation>
    </message>
    <message>
        <source>This folder holds other files. Choose a new or empty one for the build.</source>
        <translation>此文件夹中有其他文件。请为打印任务选择新的或空的文件夹。</translation>
    </message>
    <message>
        <source>The disk is too slow, so some frames are not stored.</source>
        <translation>磁盘太慢，部分帧未能保存。</translation>
    </message>
    <message>
        <source>The lowest energy density</source>
        <translation>最低能量密度</translation>
    </message>
    <message>
        <source>Total length</source>
        <translation>总长度</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Hull area</source>
        <translation>凸包面积</translation>
    </message>
    <message>
        <source>The number of sectors</source>
        <translation>扇区数</translation>
    </message>
    <message>
        <source>The number of rings</source>
        <translation>环数</translation>
    </message>
    <message>
        <source>The number of cells (sectors × rings)</source>
        <translation>单元格数（扇区 × 环）</translation>
    </message>
    <message>
        <source>The window, in frames,</source>
        <translation>窗口（帧）</translation>
    </message>
    <message>
        <source>The longest scan jump, in milliseconds,</source>
        <translation>最长扫描跳转（毫秒）</translation>
    </message>
    <message>
        <source>Zone size</source>
        <translation>加热区大小</translation>
    </message>
    <message>
        <source>The number of classes</source>
        <translation>类别数</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Variation over time</source>
        <translation>随时间的波动</translation>
    </message>
    <message>
        <source>Spatter</source>
        <translation>飞溅</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>加热区</translation>
    </message>
    <message>
        <source>Direction from the zone</source>
        <translation>相对加热区的方向</translation>
    </message>
    <message>
        <source>Direction (°)</source>
        <translation>方向 (°)</translation>
    </message>
    <message>
        <source>Distance from the zone</source>
        <translation>距加热区距离</translation>
    </message>
    <message>
        <source>Distance (px)</source>
        <translation>距离 (px)</translation>
    </message>
    <message>
        <source>Sideways drift</source>
        <translation>侧向漂移</translation>
    </message>
    <message>
        <source>Streak length</source>
        <translation>拖影长度</translation>
    </message>
    <message>
        <source>Length (px)</source>
        <translation>长度 (px)</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>Brightness (% of full scale)</source>
        <translation>亮度（% 满量程）</translation>
    </message>
    <message>
        <source>Streak slope</source>
        <translation>拖影倾角</translation>
    </message>
    <message>
        <source>Slope (°)</source>
        <translation>倾角 (°)</translation>
    </message>
    <message>
        <source>K and hull</source>
        <translation>K 与凸包</translation>
    </message>
    <message>
        <source>K at a distance (px), and the hull&apos;s area</source>
        <translation>各距离 (px) 处的 K 及凸包面积</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>凸包</translation>
    </message>
    <message>
        <source>Ejection rate</source>
        <translation>喷射率</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Steepness</source>
        <translation>陡度</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>寿命</translation>
    </message>
    <message>
        <source>Spatter size</source>
        <translation>飞溅尺寸</translation>
    </message>
    <message>
        <source>Area (px²)</source>
        <translation>面积 (px²)</translation>
    </message>
    <message>
        <source>Peak (% of full scale)</source>
        <translation>峰值（% 满量程）</translation>
    </message>
    <message>
        <source>No clip has the label &quot;%1&quot;. The labels are: %2.</source>
        <translation>没有片段带“%1”标签。现有标签：%2。</translation>
    </message>
    <message>
        <source>The number of folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>This build exists, and only a live source can resume it. Choose a new folder.</source>
        <translation>此打印任务已存在，只有实时视频源才能继续。请选择新文件夹。</translation>
    </message>
    <message>
        <source>No clip has the label &quot;%1&quot;. There are: %2.</source>
        <translation>没有片段带“%1”标签。现有：%2。</translation>
    </message>
    <message>
        <source>This build has no stored frames to replay.</source>
        <translation>此打印任务没有可供重放的已存帧。</translation>
    </message>
    <message>
        <source>The sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>The number of layers to learn from</source>
        <translation>学习层数</translation>
    </message>
    <message>
        <source>The disk budget in GB</source>
        <translation>磁盘配额 (GB)</translation>
    </message>
    <message>
        <source>The number of parts</source>
        <translation>零件数</translation>
    </message>
    <message>
        <source>The capture rate</source>
        <translation>拍摄帧率</translation>
    </message>
    <message>
        <source>The length of the machine&apos;s name</source>
        <translation>设备名称的长度</translation>
    </message>
    <message>
        <source>The file cannot be read or written: %1.</source>
        <translation>无法读写文件：%1。</translation>
    </message>
    <message>
        <source>Its folder cannot be written to, so changes could not be saved.</source>
        <translation>其文件夹不可写，更改将无法保存。</translation>
    </message>
    <message>
        <source>The range would overlap the one from frame %1.</source>
        <translation>此区间会与自第 %1 帧起的区间重叠。</translation>
    </message>
    <message>
        <source>There is a class &quot;%1&quot; already.</source>
        <translation>类别“%1”已存在。</translation>
    </message>
    <message>
        <source>There is a file of this name already.</source>
        <translation>已存在同名文件。</translation>
    </message>
    <message>
        <source>This is not a Spatterscope project.</source>
        <translation>这不是 Spatterscope 项目。</translation>
    </message>
    <message>
        <source>The project is open in another Spatterscope. Close it there first.</source>
        <translation>项目已在另一个 Spatterscope 中打开。请先在那里关闭。</translation>
    </message>
    <message>
        <source>The bounds must be XMIN,XMAX,YMIN,YMAX, each maximum above its minimum.</source>
        <translation>边界须为 XMIN,XMAX,YMIN,YMAX，且各最大值大于对应的最小值。</translation>
    </message>
    <message>
        <source>The number of steps of K</source>
        <translation>K 的步数</translation>
    </message>
    <message>
        <source>The cell is empty.</source>
        <translation>单元格为空。</translation>
    </message>
    <message>
        <source>These frames are also in an earlier row. Clips may not overlap.</source>
        <translation>这些帧已出现在前面的行中。片段不能重叠。</translation>
    </message>
    <message>
        <source>The table has no clips below its header.</source>
        <translation>表头下方没有片段。</translation>
    </message>
    <message>
        <source>%1 is a copy of %2, so the table names the same frames twice.</source>
        <translation>%1 是 %2 的副本，因此表格重复列出了相同的帧。</translation>
    </message>
    <message>
        <source>This is not UTF-8 or UTF-16 text. Save it as &quot;CSV UTF-8&quot;.</source>
        <translation>这不是 UTF-8 或 UTF-16 文本。请另存为“CSV UTF-8”。</translation>
    </message>
    <message>
        <source>Two columns are named &quot;%1&quot;.</source>
        <translation>有两列都名为“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could hold a decimal mark or a thousands separator. Write numbers without thousands separators.</source>
        <translation>“%1”中可能是小数点，也可能是千位分隔符。请勿使用千位分隔符。</translation>
    </message>
    <message>
        <source>Row %1, column &quot;%2&quot;: %3</source>
        <translation>第 %1 行，“%2”列：%3</translation>
    </message>
    <message>
        <source>Its video format (%1) cannot be decoded.</source>
        <translation>无法解码其视频格式（%1）。</translation>
    </message>
    <message>
        <source>Its frames are compressed, or in a format (%1) that cannot be read. Export it uncompressed.</source>
        <translation>其帧经过压缩，或格式（%1）无法读取。请以未压缩格式导出。</translation>
    </message>
    <message>
        <source>Its frames are compressed. Save the recording as an uncompressed or raw cine.</source>
        <translation>其帧经过压缩。请将录像保存为未压缩或 raw 格式的 cine 文件。</translation>
    </message>
    <message>
        <source>The bit depth</source>
        <translation>位深</translation>
    </message>
    <message>
        <source>Its first frame is damaged and cannot be decoded.</source>
        <translation>首帧已损坏，无法解码。</translation>
    </message>
    <message>
        <source>The number of layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>The energy density</source>
        <translation>能量密度</translation>
    </message>
    <message>
        <source>The frames per layer</source>
        <translation>每层帧数</translation>
    </message>
    <message>
        <source>The frames per gap</source>
        <translation>每个间歇的帧数</translation>
    </message>
    <message>
        <source>The first layer</source>
        <translation>起始层</translation>
    </message>
    <message>
        <source>The ambient light</source>
        <translation>环境光</translation>
    </message>
    <message>
        <source>The noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>The build&apos;s length in days</source>
        <translation>打印任务时长（天）</translation>
    </message>
    <message>
        <source>The recording is missing. Relink it.</source>
        <translation>录像缺失。请重新链接。</translation>
    </message>
    <message>
        <source>The file has changed since it was added. Relink the original, or add this one again to keep the labels.</source>
        <translation>文件在添加后已更改。请重新链接原文件，或再次添加此文件以保留标签。</translation>
    </message>
    <message>
        <source>The model has no class &quot;%1&quot;. Its classes are: %2.</source>
        <translation>模型没有类别“%1”。其类别为：%2。</translation>
    </message>
    <message>
        <source>%1: %2 frames have more than %3 bright blobs and were not measured. If they are noise, raise the threshold.</source>
        <translation>%1：%2 帧的亮斑超过 %3 个，未作测量。若是噪声，请提高阈值。</translation>
    </message>
    <message>
        <source>An index in a stored model&apos;s report</source>
        <translation>已存模型报告中的索引</translation>
    </message>
    <message>
        <source>There are no labelled clips that show lasing from this camera. Add recordings and label them.</source>
        <translation>此相机没有含出光过程的已标注片段。请添加录像并标注。</translation>
    </message>
    <message>
        <source>All of its clips are excluded.</source>
        <translation>其所有片段均已排除。</translation>
    </message>
    <message>
        <source>Figure %1. %2.</source>
        <translation>图 %1&#x3000;%2。</translation>
    </message>
    <message>
        <source>The part name &quot;%1&quot; is empty or used twice.</source>
        <translation>零件名称“%1”为空或重复。</translation>
    </message>
    <message>
        <source>%1 %2 lacks a group</source>
        <translation>%1 %2 缺少某一组</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>specimen</source>
        <translation>试样</translation>
    </message>
    <message>
        <source>build</source>
        <translation>打印任务</translation>
    </message>
    <message>
        <source>clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Frames of %1 × %2 are not within the limits of 1 to %3 pixels a side and %4 megapixels.</source>
        <translation>%1 × %2 的画面超出限制：每边 1 到 %3 像素，最多 %4 百万像素。</translation>
    </message>
    <message>
        <source>streaks at %1 fps</source>
        <translation>%1 fps 的拖影</translation>
    </message>
    <message>
        <source>dots at %1 fps</source>
        <translation>%1 fps 的光点</translation>
    </message>
    <message>
        <source>This is neither a file nor a stream address. Expected SCHEME://HOST/PATH, with one of the schemes %1.</source>
        <translation>这既不是文件，也不是视频流地址。应为 协议://主机/路径，协议为 %1 之一。</translation>
    </message>
    <message>
        <source>The file contains no certificate in PEM format.</source>
        <translation>该文件不含 PEM 格式的证书。</translation>
    </message>
    <message>
        <source>The frame rate has risen from %1 to %2 fps.</source>
        <translation>帧率已从 %1 fps 升至 %2 fps。</translation>
    </message>
    <message>
        <source>No USB3 Vision camera has this ID. Select a GigE Vision camera by its IPv4 address, which a search for GenICam cameras shows.</source>
        <translation>没有使用此 ID 的 USB3 Vision 相机。GigE Vision 相机请用 IPv4 地址选择，搜索 GenICam 相机可显示该地址。</translation>
    </message>
    <message>
        <source>%1 × %2 px, %3 bits, %4 fps</source>
        <translation>%1 × %2 px，%3 位，%4 fps</translation>
    </message>
    <message>
        <source>The camera now sends %1; expected %2. Restore these settings.</source>
        <translation>相机当前发送 %1；应为 %2。请恢复这些设置。</translation>
    </message>
    <message>
        <source>The camera has no control &quot;%1&quot;.</source>
        <translation>相机没有“%1”控制项。</translation>
    </message>
    <message>
        <source>The value %1 of the control &quot;%2&quot; is outside the camera&apos;s range of %3 to %4.</source>
        <translation>控制项“%2”的值 %1 超出相机的范围（%3 至 %4）。</translation>
    </message>
    <message>
        <source>The camera sent no complete frame within the timeout of %1 s.</source>
        <translation>相机在 %1 秒的超时时间内未发送完整的帧。</translation>
    </message>
    <message>
        <source>The stream redirects more than %1 times.</source>
        <translation>视频流重定向超过 %1 次。</translation>
    </message>
    <message>
        <source>The host name cannot be resolved.</source>
        <translation>无法解析主机名。</translation>
    </message>
    <message>
        <source>The TLS connection failed. The server&apos;s certificate must be trusted, unexpired and issued for the host in the address. To trust a self-signed certificate, select its file under Certificates or with --stream-ca.</source>
        <translation>TLS 连接失败。服务器证书必须受信任、未过期，且签发给地址中的主机。要信任自签名证书，请在“证书”中或用 --stream-ca 选择其文件。</translation>
    </message>
    <message>
        <source>The driver rejected %1: %2.</source>
        <translation>驱动程序拒绝了 %1：%2。</translation>
    </message>
    <message>
        <source>The camera ignored %1 = %2. Automatic control would hide what is measured.</source>
        <translation>相机忽略了 %1 = %2。自动控制会掩盖被测量的变化。</translation>
    </message>
    <message>
        <source>Each %1 belongs to one group, so a lasting difference from one %1 to the next counts as one between groups, and p can be far too small. Choose the %1 as the replicate to rule that out.</source>
        <translation>每个%1只属于一个组，因此%1之间的持续差异会被算作组间差异，p 值可能严重偏小。请选择%1作为重复单元以排除这一点。</translation>
    </message>
    <message>
        <source>Spatterscope model</source>
        <translation>Spatterscope 模型</translation>
    </message>
    <message>
        <source>Spatterscope reference</source>
        <translation>Spatterscope 基准</translation>
    </message>
    <message>
        <source>This file exists and is not of the output&apos;s type (%1), so it is not replaced. Choose another name.</source>
        <translation>此文件已存在，且不是输出的类型（%1），因此不会被替换。请选择其他名称。</translation>
    </message>
    <message>
        <source>The file is empty, so the build&apos;s log and alarms are lost. Restore it from a copy.</source>
        <translation>文件为空，该打印任务的日志和报警已丢失。请从副本恢复。</translation>
    </message>
    <message>
        <source>The row of this alarm is damaged; its details are lost.</source>
        <translation>此报警的记录已损坏，详细信息已丢失。</translation>
    </message>
    <message>
        <source>frame rate (%1 and %2 fps)</source>
        <translation>帧率（%1 和 %2 fps）</translation>
    </message>
    <message>
        <source>bit depth (%1 and %2 bits)</source>
        <translation>位深（%1 和 %2 位）</translation>
    </message>
    <message>
        <source>brightness (the heated zone peaks at %1 and %2 gray levels)</source>
        <translation>亮度（加热区峰值为 %1 和 %2 灰度级）</translation>
    </message>
    <message>
        <source>background brightness (gray levels %1 and %2)</source>
        <translation>背景亮度（灰度 %1 和 %2）</translation>
    </message>
    <message>
        <source>sensor noise (%1 and %2 gray levels)</source>
        <translation>传感器噪声（%1 和 %2 灰度级）</translation>
    </message>
    <message>
        <source>sharpness (edge slopes of %1 and %2 per pixel)</source>
        <translation>清晰度（边缘斜率为每像素 %1 和 %2）</translation>
    </message>
    <message>
        <source>%1 The replay skips its frames, from build time %2, and any alarm in them.</source>
        <translation>%1 重放将跳过其中从打印时间 %2 起的帧及其中的报警。</translation>
    </message>
    <message>
        <source>%1: The frames from build time %2 to %3 are not stored, so the replay skips any alarm in them.</source>
        <translation>%1：打印时间 %2 至 %3 的帧未存储，重放将跳过其中的报警。</translation>
    </message>
    <message>
        <source>The connection to the MQTT broker failed: %1.</source>
        <translation>连接 MQTT 代理服务器失败：%1。</translation>
    </message>
    <message>
        <source>The MQTT broker refused the login. %1</source>
        <translation>MQTT 代理服务器拒绝了登录。%1</translation>
    </message>
    <message>
        <source>The TLS connection to the MQTT broker failed: %1.</source>
        <translation>与 MQTT 代理服务器的 TLS 连接失败：%1。</translation>
    </message>
    <message>
        <source>The MQTT broker did not respond within the timeout of %1 s.</source>
        <translation>MQTT 代理服务器未在 %1 秒的超时时间内响应。</translation>
    </message>
    <message>
        <source>The host name of the MQTT broker cannot be resolved.</source>
        <translation>无法解析 MQTT 代理服务器的主机名。</translation>
    </message>
    <message>
        <source>The MQTT broker closed the connection.</source>
        <translation>MQTT 代理服务器关闭了连接。</translation>
    </message>
    <message>
        <source>The file is damaged: its setting &quot;%1&quot; cannot be read.</source>
        <translation>文件已损坏：无法读取其设置“%1”。</translation>
    </message>
    <message>
        <source>The project is damaged: the columns of a label or class cannot be read.</source>
        <translation>项目已损坏：无法读取某个标签或类别的列。</translation>
    </message>
    <message>
        <source>Its lock file cannot be written. The disk may be full or read-only.</source>
        <translation>无法写入锁文件。磁盘可能已满或为只读。</translation>
    </message>
    <message>
        <source>%1 is held by %2, and expires at most %3 s after that process ends.</source>
        <translation>%1 由%2占用，该进程结束后最多 %3 秒失效。</translation>
    </message>
    <message>
        <source>The file has been taken over by %1. Close it, and open it again.</source>
        <translation>该文件已被%1接管。请关闭后重新打开。</translation>
    </message>
    <message>
        <source>process %1 on the computer &quot;%2&quot;</source>
        <translation>计算机“%2”上的进程 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be %2 or %3. Write the name in its exact letter case.</source>
        <translation>“%1”可能是 %2 或 %3。请按准确的大小写书写名称。</translation>
    </message>
    <message>
        <source>The quote in %1 is not closed.</source>
        <translation>%1 中的引号未闭合。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither yes nor no. Write yes or no.</source>
        <translation>“%1”既不表示是也不表示否。请填写“是”或“否”。</translation>
    </message>
    <message>
        <source>Row %1 has more cells than the limit of %2.</source>
        <translation>第 %1 行的单元格数超过上限 %2。</translation>
    </message>
    <message>
        <source>The file changed while it was being read. Open it again.</source>
        <translation>文件在读取过程中被更改。请重新打开。</translation>
    </message>
    <message>
        <source>A quote in row %1 is closed only in a later row. Close it or remove it.</source>
        <translation>第 %1 行的引号直到后面的行才闭合。请将其闭合或删除。</translation>
    </message>
    <message>
        <source>The file could not be read: %1. Check its drive or network connection, and try again.</source>
        <translation>无法读取文件：%1。请检查驱动器或网络连接后重试。</translation>
    </message>
    <message>
        <source>The number of channels</source>
        <translation>通道数</translation>
    </message>
    <message>
        <source>The array has the shape (%1); expected (frames, rows, columns), optionally with an axis of up to 4 channels after the frames or last.</source>
        <translation>数组形状为 (%1)；应为 (帧, 行, 列)，可在帧之后或末尾附加一个最多 4 个通道的轴。</translation>
    </message>
    <message>
        <source>This HDF5 file cannot be opened. It is damaged, or a program is still writing it.</source>
        <translation>无法打开此 HDF5 文件。文件已损坏，或仍有程序在写入。</translation>
    </message>
    <message>
        <source>The dataset &quot;%1&quot; only refers to other files. Open those instead.</source>
        <translation>数据集“%1”仅引用其他文件。请打开那些文件。</translation>
    </message>
    <message>
        <source>The dataset &quot;%1&quot; needs the HDF5 filter %2 (%3). Install its plugin, or save the dataset with gzip compression.</source>
        <translation>数据集“%1”需要 HDF5 过滤器 %2（%3）。请安装其插件，或以 gzip 压缩保存数据集。</translation>
    </message>
    <message>
        <source>The groups of this HDF5 file are damaged.</source>
        <translation>此 HDF5 文件的组已损坏。</translation>
    </message>
    <message>
        <source>Its pixels are not square (width / height = %1). The frames are resampled to square pixels.</source>
        <translation>像素不是正方形（宽 / 高 = %1）。各帧已重采样为正方形像素。</translation>
    </message>
    <message>
        <source>The numbers in the names are unevenly spaced. The images are read as consecutive frames.</source>
        <translation>文件名中的编号间隔不均匀。这些图像将作为连续帧读取。</translation>
    </message>
    <message>
        <source>The numbering has gaps, the first after %1. Missing frames: %2. The other frames keep their times.</source>
        <translation>编号不连续，第一处在 %1 之后。缺失帧数：%2。其余帧的时间保持不变。</translation>
    </message>
    <message>
        <source>The array has the dtype %1; expected integers or floats of up to 64 bits.</source>
        <translation>数组的 dtype 为 %1；应为最多 64 位的整数或浮点数。</translation>
    </message>
    <message>
        <source>An array in Fortran order may have at most 1 GB. Save it again with numpy.ascontiguousarray.</source>
        <translation>Fortran 顺序的数组最大为 1 GB。请用 numpy.ascontiguousarray 重新保存。</translation>
    </message>
    <message>
        <source>There are %1 channels or series (%2), and number %3 is read. Select another above the video, or with the command &quot;channel&quot;.</source>
        <translation>共有 %1 个通道或序列（%2），当前读取第 %3 个。可在视频上方或用“channel”命令另选。</translation>
    </message>
    <message>
        <source>There is no channel %1; the last one is %2. Select another with the command &quot;channel&quot;, or delete the video&apos;s .channel file.</source>
        <translation>没有通道 %1；最后一个是 %2。请用“channel”命令另选，或删除该视频的 .channel 文件。</translation>
    </message>
    <message>
        <source>This is a ZIP archive, such as NumPy&apos;s .npz. Unzip it and open its contents.</source>
        <translation>这是 ZIP 压缩包，例如 NumPy 的 .npz。请解压后打开其内容。</translation>
    </message>
    <message>
        <source>Only this file is read. If it and %1 are parts of one recording, open their directory to read all of it.</source>
        <translation>仅读取此文件。如果它与 %1 是同一录像的分段，请打开其目录以读取全部内容。</translation>
    </message>
    <message>
        <source>%1 of its %2 frames repeat the previous one, as after a rate conversion. They are skipped, and frame numbers count only the others.</source>
        <translation>%2 帧中有 %1 帧与前一帧重复，类似帧率转换的结果。这些帧已跳过，帧号只计其余各帧。</translation>
    </message>
    <message>
        <source>It is HDR video. It is converted to standard dynamic range, with white at 203 cd/m²; anything brighter is saturated.</source>
        <translation>这是 HDR 视频。已转换为标准动态范围，白色为 203 cd/m²；更亮的部分将饱和。</translation>
    </message>
    <message>
        <source>It plays at %1 fps, but its metadata give a capture rate of %2 fps, which is used unless you set another.</source>
        <translation>播放帧率为 %1 fps，但元数据中的拍摄帧率为 %2 fps。除非另行设置，否则使用后者。</translation>
    </message>
    <message>
        <source>%1 × %2 px, %3 bits, %4 fps, %5 channels</source>
        <translation>%1 × %2 px，%3 位，%4 fps，%5 个通道</translation>
    </message>
    <message>
        <source>This file has %1, but the first in its directory has %2, so they are not parts of one recording. Open each file separately.</source>
        <translation>此文件为 %1，而目录中的第一个文件为 %2，因此它们不是同一录像的分段。请分别打开各文件。</translation>
    </message>
    <message>
        <source>%1 does not directly follow %2: either a part is missing, or they are separate recordings. Restore the part, or open each file separately.</source>
        <translation>%1 并非紧接在 %2 之后：可能缺少分段，也可能是不同的录像。请恢复该分段，或分别打开各文件。</translation>
    </message>
    <message>
        <source>The %1 files %2 are read as consecutive parts of one recording.</source>
        <translation>这 %1 个文件（%2）将作为同一录像的连续分段读取。</translation>
    </message>
    <message>
        <source>The number of frames</source>
        <translation>帧数</translation>
    </message>
    <message>
        <source>Samples of %1 bits in TIFF sample format %2 cannot be read. Save them as 8-bit or 16-bit integers, or as floats.</source>
        <translation>无法读取 TIFF 采样格式 %2 的 %1 位采样值。请保存为 8 位或 16 位整数，或浮点数。</translation>
    </message>
    <message>
        <source>The number of samples per pixel</source>
        <translation>每像素采样数</translation>
    </message>
    <message>
        <source>TIFF compression %1 is not supported. Save the file uncompressed.</source>
        <translation>不支持 TIFF 压缩方式 %1。请以不压缩的方式保存文件。</translation>
    </message>
    <message>
        <source>The array seems to have the shape (rows, columns, frames), which may have at most 1 GB. Save it as (frames, rows, columns, 1).</source>
        <translation>数组形状似乎为 (行, 列, 帧)，这种数组最大为 1 GB。请保存为 (帧, 行, 列, 1)。</translation>
    </message>
    <message>
        <source>The array is read as (rows, columns, frames), because its motion lies along the last axis. If that is wrong, save it as (frames, rows, columns, 1).</source>
        <translation>数组按 (行, 列, 帧) 读取，因为其运动沿最后一个轴。如果不对，请保存为 (帧, 行, 列, 1)。</translation>
    </message>
    <message>
        <source>The files have channels of their own, of which &quot;%1&quot; is read. To select another, move this series into a directory of its own.</source>
        <translation>这些文件本身含有多个通道，当前读取“%1”。如需另选，请将此序列移到单独的目录。</translation>
    </message>
    <message>
        <source>all images</source>
        <translation>所有图像</translation>
    </message>
    <message>
        <source>The images are read, not the recording %1 beside them. Open that file to read it.</source>
        <translation>读取的是图像，而不是旁边的录像 %1。如需读取录像，请打开该文件。</translation>
    </message>
    <message>
        <source>Frame %1 is missing, or damaged and cannot be decoded.</source>
        <translation>第 %1 帧缺失，或已损坏而无法解码。</translation>
    </message>
    <message>
        <source>%1: Rows are damaged or missing (%2), so alarms and figures may be incomplete. Restore the file from a copy.</source>
        <translation>%1：部分记录已损坏或缺失（%2），报警和数据可能不完整。请从副本恢复该文件。</translation>
    </message>
    <message>
        <source>%1: %2 frames are damaged or absent, and count as missing.</source>
        <translation>%1：%2 帧已损坏或不存在，按缺失处理。</translation>
    </message>
    <message>
        <source>%1: Both %2 and %3 could be this recording. Relink from a folder that holds only one.</source>
        <translation>%1：%2 和 %3 都可能是此录像。请从只包含其中一个的文件夹重新链接。</translation>
    </message>
    <message>
        <source>Its frames are numbered differently than when it was labelled with Spatterscope 0.1. Add it again to keep the labels, then check their frames.</source>
        <translation>其帧编号与用 Spatterscope 0.1 标注时不同。请重新添加以保留标签，然后检查各标签的帧。</translation>
    </message>
    <message>
        <source>%1: The threshold %2 leaves no heated zone in %3 of %4 frames, so they count as laser off. The background is at gray level %5, and the automatic threshold at %6.</source>
        <translation>%1：阈值 %2 使 %4 帧中的 %3 帧没有加热区，这些帧被视为激光关闭。背景灰度为 %5，自动阈值为 %6。</translation>
    </message>
    <message>
        <source>The report&apos;s file name must end in .pdf or .html.</source>
        <translation>报告的文件名须以 .pdf 或 .html 结尾。</translation>
    </message>
    <message>
        <source>There are only %1 s of lasing; a reference requires at least %2 s. %3 exposures of 1 s each, in several scan directions, are recommended.</source>
        <translation>出光时间只有 %1 s；基准至少需要 %2 s。建议使用 %3 个各 1 s、涵盖多个扫描方向的扫描段。</translation>
    </message>
    <message>
        <source>The reference was created from simulated video and is not valid for a real camera.</source>
        <translation>此基准由模拟视频生成，不适用于真实相机。</translation>
    </message>
    <message>
        <source>The reference&apos;s frame size is %1 × %2 px, but the source&apos;s is %3 × %4 px. Create a reference with this camera setup.</source>
        <translation>基准的帧尺寸为 %1 × %2 px，而视频源为 %3 × %4 px。请用当前相机配置重新生成基准。</translation>
    </message>
    <message>
        <source>The reference&apos;s capture rate is %1 fps, but the source&apos;s is %2 fps. Create a reference with this camera setup.</source>
        <translation>基准的拍摄帧率为 %1 fps，而视频源为 %2 fps。请用当前相机配置重新生成基准。</translation>
    </message>
    <message>
        <source>The capture rate is unknown, but monitoring requires it. Set it with the rate command, or in Monitor.</source>
        <translation>拍摄帧率未知，但监测需要该值。请用 rate 命令或在“监测”中设置。</translation>
    </message>
    <message>
        <source>The file contains no complete frame.</source>
        <translation>文件中没有完整的帧。</translation>
    </message>
    <message>
        <source>The device does not support video capture.</source>
        <translation>此设备不支持视频采集。</translation>
    </message>
    <message>
        <source>The pixel format 0x%1 cannot be converted to gray levels.</source>
        <translation>像素格式 0x%1 无法转换为灰度。</translation>
    </message>
    <message>
        <source>The camera offers no supported pixel format. Expected unpacked Mono8 to Mono16, or 8-bit Bayer.</source>
        <translation>相机未提供受支持的像素格式。应为非压缩排列的 Mono8 至 Mono16，或 8 位 Bayer。</translation>
    </message>
    <message>
        <source>The camera&apos;s pixel format cannot be converted to gray levels.</source>
        <translation>相机的像素格式无法转换为灰度。</translation>
    </message>
    <message>
        <source>The frame timestamps give a frame rate of %1 fps; expected a finite value above 0.</source>
        <translation>根据帧时间戳得出的帧率为 %1 fps；应为大于 0 的有限值。</translation>
    </message>
    <message>
        <source>The device offers no supported pixel format.</source>
        <translation>此设备未提供受支持的像素格式。</translation>
    </message>
    <message>
        <source>No test is possible: the replicates within each group are identical. Check for duplicate clips.</source>
        <translation>无法检验：各组内的重复单元完全相同。请检查是否有重复的片段。</translation>
    </message>
    <message>
        <source>too few consecutive frames have two spatters</source>
        <translation>含两个飞溅的连续帧太少</translation>
    </message>
    <message>
        <source>Excluded because a group is missing: %1 %2.</source>
        <translation>因缺少某一组而排除：%1 %2。</translation>
    </message>
    <message>
        <source>The reference &quot;%1&quot; is not a group with usable clips. The groups are: %2.</source>
        <translation>基准“%1”不是含可用片段的组。现有的组：%2。</translation>
    </message>
    <message>
        <source>%1 frames have fewer than two spatters, or lack the preceding frames that the time lag requires. They are included in the counts, but not in the curves.</source>
        <translation>%1 帧不足两个飞溅，或缺少时滞所需的前序帧。它们计入数量，但不计入曲线。</translation>
    </message>
    <message>
        <source>%1 frames have fewer than two spatters. They are included in the counts, but not in the curves.</source>
        <translation>%1 帧的飞溅少于两个。它们计入数量，但不计入曲线。</translation>
    </message>
    <message>
        <source>The clips have different frame rates, from %1 to %2 fps. If the exposure times also differ, that alone can cause a difference between the groups.</source>
        <translation>各片段的帧率不同，从 %1 到 %2 fps。若曝光时间也不同，仅此一项就可能造成组间差异。</translation>
    </message>
    <message>
        <source>No test is possible: group %1 has only one replicate (%2), so the group effect is confounded with that replicate. Record at least two for each group, or choose the layer as the replicate for a result that applies only to those recorded.</source>
        <translation>无法检验：组 %1 只有一个重复单元（%2），因此组效应与该单元的效应相混杂。请每组至少录制两个，或选择层作为重复单元，所得结果仅适用于已录制的单元。</translation>
    </message>
    <message>
        <source>No test is possible: group %1 has only one replicate (%2). The frames of one clip are not independent replicates. Record at least two for each group, or exclude this group.</source>
        <translation>无法检验：组 %1 只有一个重复单元（%2）。同一片段的各帧不是独立的重复单元。请每组至少录制两个，或排除此组。</translation>
    </message>
    <message>
        <source>Excluded (%1): %2.</source>
        <translation>已排除（%1）：%2。</translation>
    </message>
    <message>
        <source>Trajectories need a high-speed camera, which shows each spatter as a point in many frames.</source>
        <translation>轨迹分析需要高速相机，使每个飞溅在多帧中呈现为亮点。</translation>
    </message>
    <message>
        <source>%1 has fewer than %2 complete trajectories. Exclude it, or record for longer or at a higher frame rate.</source>
        <translation>%1 的完整轨迹少于 %2 条。请将其排除，或延长录制时间、提高帧率。</translation>
    </message>
    <message>
        <source>The file size (%1 bytes) exceeds the limit of %2 MB.</source>
        <translation>文件大小（%1 字节）超过 %2 MB 的上限。</translation>
    </message>
    <message>
        <source>The frame size is %1, but the model or the other clips have %2. Distances in pixels are comparable only within one camera set-up.</source>
        <translation>帧尺寸为 %1，而模型或其他片段为 %2。以像素计的距离仅在同一相机配置下可比。</translation>
    </message>
    <message>
        <source>The calibrated radius of the heated zone</source>
        <translation>加热区的标定半径</translation>
    </message>
    <message>
        <source>The number of masks</source>
        <translation>遮罩数量</translation>
    </message>
    <message>
        <source>The position of a mask or crop</source>
        <translation>遮罩或裁剪区域的位置</translation>
    </message>
    <message>
        <source>The size of a mask or crop</source>
        <translation>遮罩或裁剪区域的大小</translation>
    </message>
    <message>
        <source>The crop at %1, %2 lies outside the frame of %3 × %4 px.</source>
        <translation>位于 %1, %2 的裁剪区域超出了 %3 × %4 像素的画面。</translation>
    </message>
    <message>
        <source>The minimum spatter area</source>
        <translation>最小飞溅面积</translation>
    </message>
    <message>
        <source>The maximum spatter area</source>
        <translation>最大飞溅面积</translation>
    </message>
    <message>
        <source>A newer version of Spatterscope wrote this file (format version %1; supported up to %2). Update Spatterscope to open it.</source>
        <translation>此文件由更新版本的 Spatterscope 写入（格式版本 %1；最高支持 %2）。请更新 Spatterscope 后再打开。</translation>
    </message>
    <message>
        <source>The file is damaged or truncated: its checksum does not match. Restore it from a backup, or create it again.</source>
        <translation>文件已损坏或不完整：校验和不匹配。请从备份恢复或重新生成。</translation>
    </message>
    <message>
        <source>Mean orientation</source>
        <translation>平均方向角</translation>
    </message>
    <message>
        <source>Segment count</source>
        <translation>线段数</translation>
    </message>
    <message>
        <source>Length SD</source>
        <translation>长度标准差</translation>
    </message>
    <message>
        <source>Orientation SD</source>
        <translation>方向角标准差</translation>
    </message>
    <message>
        <source>Trajectory</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>This folder cannot be created.</source>
        <translation>无法创建此文件夹。</translation>
    </message>
    <message>
        <source>This is not the folder of a monitored build: build.sqlite is missing.</source>
        <translation>这不是已监测打印任务的文件夹：缺少 build.sqlite。</translation>
    </message>
    <message>
        <source>This is not a build database, or its header is damaged.</source>
        <translation>这不是打印任务数据库，或其文件头已损坏。</translation>
    </message>
    <message>
        <source>Another Spatterscope process is monitoring this build.</source>
        <translation>另一个 Spatterscope 进程正在监测此打印任务。</translation>
    </message>
    <message>
        <source>The %1 JPEG images cannot be muxed into a Matroska video.</source>
        <translation>无法将 %1 张 JPEG 图像封装为 Matroska 视频。</translation>
    </message>
    <message>
        <source>Invalid frame chunk: the frame count is %1 and the capture rate is %2 fps; both must be positive.</source>
        <translation>帧数据块无效：帧数为 %1，拍摄帧率为 %2 fps；两者都必须为正数。</translation>
    </message>
    <message>
        <source>The stored calibration is damaged: the field &quot;%1&quot; is invalid.</source>
        <translation>已保存的标定已损坏：字段“%1”无效。</translation>
    </message>
    <message>
        <source>Invalid matrix size: %1 bytes; expected a positive multiple of %2 bytes.</source>
        <translation>矩阵大小无效：%1 字节；应为 %2 字节的正整数倍。</translation>
    </message>
    <message>
        <source>Invalid matrix row count: %1; expected %2.</source>
        <translation>矩阵行数无效：%1；应为 %2。</translation>
    </message>
    <message>
        <source>Invalid random forest: expected trees for %1 features and %2 classes.</source>
        <translation>随机森林无效：应为适用于 %1 个特征和 %2 个类别的决策树。</translation>
    </message>
    <message>
        <source>The model was trained on the simulator and cannot be applied to real videos. Train a model on your own clips.</source>
        <translation>该模型用模拟器训练，不能用于真实视频。请用您自己的片段训练模型。</translation>
    </message>
    <message>
        <source>A one-class model is trained on good clips only. Specify which of these labels are good: %1.</source>
        <translation>单类模型只用良好片段训练。请指定以下哪些标签为良好：%1。</translation>
    </message>
    <message>
        <source>Training requires clips of at least two classes; found %1. To train on good clips only, use a one-class model.</source>
        <translation>训练需要至少两个类别的片段，当前为 %1 个。若只用良好片段训练，请使用单类模型。</translation>
    </message>
    <message>
        <source>Class &quot;%1&quot; has no training clip with %2 consecutive laser-on frames. Label more frames, or choose a shorter window.</source>
        <translation>类别“%1”没有包含 %2 个连续出光帧的训练片段。请标注更多帧，或选择更短的窗口。</translation>
    </message>
    <message>
        <source>Confounded: classes &quot;%1&quot; and &quot;%2&quot; differ in %3, so the accuracy may reflect the capture conditions and not the process. Record all classes with the same camera settings and lighting.</source>
        <translation>存在混杂：类别“%1”和“%2”的%3不同，因此准确率可能反映的是拍摄条件而非工艺。请用相同的相机设置和照明录制所有类别。</translation>
    </message>
    <message>
        <source>%1: The clip from frame %2 has no full window of laser-on frames and was excluded.</source>
        <translation>%1：从第 %2 帧开始的片段没有完整的出光帧窗口，已被排除。</translation>
    </message>
    <message>
        <source>Class &quot;%1&quot; has only one clip, so it cannot be validated on unseen data. Add clips from other layers.</source>
        <translation>类别“%1”只有一个片段，无法用未见过的数据验证。请添加其他层的片段。</translation>
    </message>
    <message>
        <source>Class &quot;%1&quot; was recorded at one position on the build plate (specimen %2), so the model may learn the position and not the process. Record it at other positions too.</source>
        <translation>类别“%1”只在基板的一个位置（试样 %2）录制，模型可能学到的是位置而非工艺。请也在其他位置录制。</translation>
    </message>
    <message>
        <source>There are too few clips to hold out a test set, so the accuracy of the grid search&apos;s best model is probably overestimated.</source>
        <translation>片段太少，无法留出测试集，因此网格搜索最优模型的准确率可能偏高。</translation>
    </message>
    <message>
        <source>Discriminant analysis supports up to %1 features; the feature count is %2. Choose the physical features, fewer cells or another model type.</source>
        <translation>判别分析最多支持 %1 个特征，当前为 %2 个。请选择物理特征、更少的单元格或其他模型类型。</translation>
    </message>
    <message>
        <source>This build was started without a model, or with a model that has different classes. Resume it with its original model setting, or choose a new folder.</source>
        <translation>此打印任务开始时未使用模型，或所用模型的类别不同。请按原模型设置继续，或选择新文件夹。</translation>
    </message>
    <message>
        <source>This build started %1 days ago; the limit for resuming is %2 days. Choose a new folder.</source>
        <translation>此打印任务开始于 %1 天前；可继续的期限为 %2 天。请选择新文件夹。</translation>
    </message>
    <message>
        <source>The build&apos;s measurement method is %1, but the reference or model requires %2.</source>
        <translation>此打印任务的测量方法为 %1，但基准或模型需要 %2。</translation>
    </message>
    <message>
        <source>%1: The build was measured with another threshold than the reference or model, so the replay is approximate.</source>
        <translation>%1：此打印任务的测量阈值与基准或模型不同，因此重放结果仅为近似。</translation>
    </message>
    <message>
        <source>Messages not delivered to the MQTT broker: %1. %2</source>
        <translation>未送达 MQTT 代理服务器的消息：%1 条。%2</translation>
    </message>
    <message>
        <source>This build has monitored the recording to its end. Choose the next recording, or start a new build.</source>
        <translation>此打印任务已监测到该录像的结尾。请选择下一段录像，或开始新的打印任务。</translation>
    </message>
    <message>
        <source>A reference requires clips of good lasing. Specify which of these labels is good: %1.</source>
        <translation>基准需要出光良好的片段。请指明以下哪个标签为良好：%1。</translation>
    </message>
    <message>
        <source>The capture rate is %1 fps; expected about %2 fps, as in %3.</source>
        <translation>拍摄帧率为 %1 fps；应约为 %2 fps，与 %3 一致。</translation>
    </message>
    <message>
        <source>The reference has few exposures (%1), so its limits are wide or uncertain. At least %2, in several scan directions, are recommended.</source>
        <translation>基准的扫描段较少（%1），因此限值较宽或不确定。建议至少 %2 个，并涵盖多个扫描方向。</translation>
    </message>
    <message>
        <source>No lasing has been evaluated in this build yet.</source>
        <translation>此打印任务尚未判定过出光过程。</translation>
    </message>
    <message>
        <source>Invalid broker address. Expected mqtts://HOST:PORT, or mqtt://HOST:PORT without TLS. Enter the login separately.</source>
        <translation>代理服务器地址无效。应为 mqtts://HOST:PORT，不用 TLS 时为 mqtt://HOST:PORT。登录信息请另行输入。</translation>
    </message>
    <message>
        <source>A CA certificate file requires TLS. Use a broker address that starts with mqtts://.</source>
        <translation>CA 证书文件需要 TLS。请使用以 mqtts:// 开头的代理服务器地址。</translation>
    </message>
    <message>
        <source>A clip ends at frame %1, but the last frame is %2.</source>
        <translation>某片段结束于第 %1 帧，但末帧为 %2。</translation>
    </message>
    <message>
        <source>%1: The cache cannot be written, so this video will be measured again next time.</source>
        <translation>%1：无法写入缓存，下次将重新测量此视频。</translation>
    </message>
    <message>
        <source>%1: The whole scene moves and no melt pool was detected, so nothing is measured. Record from a fixed mount, or set a threshold to measure anyway.</source>
        <translation>%1：整个画面都在移动，且未检测到熔池，因此未作测量。请固定相机拍摄，或设置阈值以强制测量。</translation>
    </message>
    <message>
        <source>Invalid range from frame %1 to %2: it must start at frame 0 or later, and cannot end before it starts.</source>
        <translation>第 %1 至 %2 帧的区间无效：须从第 0 帧或之后开始，且终点不能早于起点。</translation>
    </message>
    <message>
        <source>A class needs a name, and &quot;%1&quot; is reserved for excluded frames.</source>
        <translation>类别需要名称，且“%1”专用于已排除的帧。</translation>
    </message>
    <message>
        <source>The project is damaged: a label refers to a missing recording or class.</source>
        <translation>项目已损坏：某个标签引用了不存在的录像或类别。</translation>
    </message>
    <message>
        <source>%1: A clip ends at frame %2, but the last frame is %3. The clip is truncated.</source>
        <translation>%1：某片段结束于第 %2 帧，但末帧为 %3。该片段将被截断。</translation>
    </message>
    <message>
        <source>Excluded: %1</source>
        <translation>已排除：%1</translation>
    </message>
    <message>
        <source>All clips start after the last frame of their recordings.</source>
        <translation>所有片段都起始于其录像的末帧之后。</translation>
    </message>
    <message>
        <source>The measurements could not be cached. Set SPATTERSCOPE_CACHE to a writable directory with free space.</source>
        <translation>无法缓存测量结果。请将 SPATTERSCOPE_CACHE 设为可写且有可用空间的目录。</translation>
    </message>
    <message>
        <source>The maximum distance of K</source>
        <translation>K 的最大距离</translation>
    </message>
    <message>
        <source>There is no video &quot;%1&quot;. Paths are relative to the table&apos;s directory.</source>
        <translation>视频“%1”不存在。路径相对于表格所在的目录。</translation>
    </message>
    <message>
        <source>The frame index must be at least 0, not %1.</source>
        <translation>帧号须不小于 0，而不是 %1。</translation>
    </message>
    <message>
        <source>The last frame (%1) is before the first frame (%2).</source>
        <translation>末帧（%1）在首帧（%2）之前。</translation>
    </message>
    <message>
        <source>No header row contains the columns %1, separated by commas, semicolons or tabs. The first row is: %2</source>
        <translation>没有包含列 %1（以逗号、分号或制表符分隔）的表头行。第一行是：%2</translation>
    </message>
    <message>
        <source>The table has too many rows; the limit is %1.</source>
        <translation>表格行数过多；上限为 %1。</translation>
    </message>
    <message>
        <source>Row %1 has more cells (%2) than the header (%3). Quote any value that contains the separator.</source>
        <translation>第 %1 行的单元格数（%2）多于表头（%3）。请为含分隔符的值加上引号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an integer without separators.</source>
        <translation>“%1”不是不含分隔符的整数。</translation>
    </message>
    <message>
        <source>The table has %1 points; the limit is %2.</source>
        <translation>表格共有 %1 个点，上限为 %2。</translation>
    </message>
    <message>
        <source>%1 is outside the bounds of %2 to %3.</source>
        <translation>%1 超出 %2 至 %3 的范围。</translation>
    </message>
    <message>
        <source>Labelled %1, %2% predicted as %3</source>
        <translation>标签为 %1，%2% 预测为 %3</translation>
    </message>
    <message>
        <source>No label, %1% with low confidence</source>
        <translation>无标签，%1% 置信度低</translation>
    </message>
    <message>
        <source>%1, %2% predicted as %3</source>
        <translation>%1，%2% 预测为 %3</translation>
    </message>
    <message>
        <source>A parameter sweep uses cross-validation, which requires at least two clips of a class.</source>
        <translation>参数遍历使用交叉验证，需要某个类别至少有两个片段。</translation>
    </message>
    <message>
        <source>No clip has %1 consecutive laser-on frames, so there is no window to evaluate.</source>
        <translation>没有片段含 %1 个连续出光帧，因此没有可评估的窗口。</translation>
    </message>
    <message>
        <source>The model was trained on %1 of these %2 clips, such as %3, so its accuracy on them does not predict its accuracy on new videos.</source>
        <translation>模型的训练数据包含这 %2 个片段中的 %1 个（如 %3），因此其准确率不能代表在新视频上的表现。</translation>
    </message>
    <message>
        <source>The frames are the raw Bayer mosaic of a colour sensor. They are demosaiced to grey levels.</source>
        <translation>各帧是彩色传感器的原始拜耳马赛克，已去马赛克并转换为灰度。</translation>
    </message>
    <message>
        <source>The file is damaged or truncated: cannot read %1 bytes at offset %2; the file size is %3 bytes.</source>
        <translation>文件已损坏或被截断：无法读取偏移 %2 处的 %1 字节；文件大小为 %3 字节。</translation>
    </message>
    <message>
        <source>The file was truncated after it was opened</source>
        <translation>文件在打开后被截断</translation>
    </message>
    <message>
        <source>The capture rate in fps</source>
        <translation>拍摄帧率（fps）</translation>
    </message>
    <message>
        <source>The file must contain one number: the capture rate in frames per second.</source>
        <translation>该文件必须包含一个数字：拍摄帧率（帧/秒）。</translation>
    </message>
    <message>
        <source>The file must contain one integer: the channel number, starting at 1.</source>
        <translation>该文件必须包含一个整数：通道编号，从 1 开始。</translation>
    </message>
    <message>
        <source>The part %1 is truncated, so frames are missing after it.</source>
        <translation>分段 %1 被截断，其后缺少帧。</translation>
    </message>
    <message>
        <source>The directory contains no PNG, TIFF or other images, and no recordings or arrays.</source>
        <translation>目录中没有 PNG、TIFF 或其他图像，也没有录像或数组。</translation>
    </message>
    <message>
        <source>Frame %1 is out of range; expected 0 to %2.</source>
        <translation>第 %1 帧超出范围；应为 0 到 %2。</translation>
    </message>
    <message>
        <source>Frame %1 has %2 × %3 px and %4 bits; expected %5 × %6 px and %7 bits, as in the first frame. Store frames from different cameras or settings separately.</source>
        <translation>第 %1 帧为 %2 × %3 px、%4 位；应与首帧一致，为 %5 × %6 px、%7 位。请将不同相机或设置的帧分开存放。</translation>
    </message>
    <message>
        <source>%1: The recording is truncated. Its %2 complete frames are used.</source>
        <translation>%1：录像不完整。将使用其中 %2 个完整帧。</translation>
    </message>
    <message>
        <source>The file contains no video stream.</source>
        <translation>文件中没有视频流。</translation>
    </message>
    <message>
        <source>The file is not a supported video or image. If it is a recording, it may have been truncated before its index was written.</source>
        <translation>该文件不是受支持的视频或图像。若是录像，可能在写入索引前就已中断。</translation>
    </message>
    <message>
        <source>The pixel format cannot be converted to grey levels.</source>
        <translation>像素格式无法转换为灰度。</translation>
    </message>
    <message>
        <source>This HDF5 file contains no dataset of the shape (frames, rows, columns) within the limits, with at least 8 × 8 px. If it links to other files, open those instead.</source>
        <translation>此 HDF5 文件中没有形状为 (帧, 行, 列)、在限制范围内且至少为 8 × 8 px 的数据集。如果它链接到其他文件，请打开那些文件。</translation>
    </message>
    <message>
        <source>This file is a stack of %1 images; an image sequence requires one image per file. Open the file separately.</source>
        <translation>此文件是含 %1 张图像的堆栈；图像序列要求每个文件只含一张图像。请单独打开该文件。</translation>
    </message>
    <message>
        <source>The file is not a valid TIFF file.</source>
        <translation>该文件不是有效的 TIFF 文件。</translation>
    </message>
    <message>
        <source>Unsupported sample size of %1 bits; expected 8 or 16.</source>
        <translation>不支持 %1 位的采样值；应为 8 或 16 位。</translation>
    </message>
    <message>
        <source>The file is damaged, or its Phantom cine version is too old to be supported.</source>
        <translation>文件已损坏，或其 Phantom cine 版本过旧，不受支持。</translation>
    </message>
    <message>
        <source>A Photron .mraw file requires a .cihx or .cih file of the same name in the same directory.</source>
        <translation>Photron .mraw 文件需要同一目录中有同名的 .cihx 或 .cih 文件。</translation>
    </message>
    <message>
        <source>There is no .mraw file of the same name in the same directory. If the frames were saved as images or as a video, open those.</source>
        <translation>同一目录中没有同名的 .mraw 文件。若帧已保存为图像或视频，请打开那些文件。</translation>
    </message>
    <message>
        <source>Unsupported sample size of %1 bits; expected 8, 10, 12 or 16.</source>
        <translation>不支持 %1 位的采样值；应为 8、10、12 或 16 位。</translation>
    </message>
    <message>
        <source>The row length in bytes</source>
        <translation>每行字节数</translation>
    </message>
    <message>
        <source>Invalid header: the frame stride (%1 bytes) is less than the frame size (%2 bytes).</source>
        <translation>文件头无效：帧步长（%1 字节）小于帧大小（%2 字节）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a simulation setting, or its value has the wrong type.</source>
        <translation>“%1”不是模拟的设置项，或值的类型有误。</translation>
    </message>
    <message>
        <source>The simulation file is not a JSON object: %1.</source>
        <translation>模拟文件不是 JSON 对象：%1。</translation>
    </message>
    <message>
        <source>The number of reference levels</source>
        <translation>参考水平的数量</translation>
    </message>
    <message>
        <source>%1 fps, none dropped</source>
        <translation>%1 fps，无丢帧</translation>
    </message>
    <message>
        <source>%1 fps, %2 dropped</source>
        <translation>%1 fps，丢帧 %2</translation>
    </message>
    <message>
        <source>Each laser scans its own parts, so a difference between lasers may come from the parts or from their distance to the camera.</source>
        <translation>每个激光器扫描各自的零件，因此激光器之间的差异可能来自零件本身或其与相机的距离。</translation>
    </message>
    <message>
        <source>The frame size is %1 × %2 px, but the camera rig &quot;%5&quot; is for %3 × %4 px.</source>
        <translation>帧尺寸为 %1 × %2 px，但相机配置“%5”适用于 %3 × %4 px。</translation>
    </message>
    <message>
        <source>The camera rig has no id.</source>
        <translation>相机配置没有 ID。</translation>
    </message>
    <message>
        <source>The length of a camera rig&apos;s name</source>
        <translation>相机配置名称的长度</translation>
    </message>
    <message>
        <source>The scale in mm per pixel</source>
        <translation>比例尺（mm/像素）</translation>
    </message>
    <message>
        <source>The camera&apos;s view has shifted by about %1 px in x and %2 px in y.</source>
        <translation>相机视野在 x 方向偏移了约 %1 px，在 y 方向偏移了约 %2 px。</translation>
    </message>
    <message>
        <source>The chamber&apos;s edges are at other positions: the camera has moved, or is another one.</source>
        <translation>成形腔的边缘位置不同：相机已移动，或是另一台相机。</translation>
    </message>
    <message>
        <source>The heated zone&apos;s radius is %1 px; expected %2 to %3 px. The lens, distance or exposure differs.</source>
        <translation>加热区半径为 %1 px；应为 %2 至 %3 px。镜头、距离或曝光不同。</translation>
    </message>
    <message>
        <source>The number of stored camera views</source>
        <translation>已存储的相机视野数量</translation>
    </message>
    <message>
        <source>The size of a stored camera view, in bytes,</source>
        <translation>已存储的相机视野的字节数</translation>
    </message>
    <message>
        <source>The model was trained on another view. %1 Restore the camera&apos;s position, or train a model on clips of this view.</source>
        <translation>该模型是用另一视野训练的。%1 请恢复相机位置，或用此视野的片段训练模型。</translation>
    </message>
    <message>
        <source>%1: The build&apos;s model measures by other definitions than the stored frames, so the replay has no classes.</source>
        <translation>%1：该打印任务的模型与已存储帧的测量定义不同，因此回放没有类别。</translation>
    </message>
    <message>
        <source>The new layer number</source>
        <translation>新层号</translation>
    </message>
    <message>
        <source>No lasing was recorded in layer %1.</source>
        <translation>第 %1 层没有记录到出光。</translation>
    </message>
    <message>
        <source>The reference was made with another view. %1 Restore the camera&apos;s position, or create a reference with this view.</source>
        <translation>该基准是用另一视野创建的。%1 请恢复相机位置，或用此视野创建基准。</translation>
    </message>
    <message>
        <source>The build was measured by the papers&apos; definitions, but the reference or model was not. Replay it with one that was made like the build.</source>
        <translation>该打印任务按论文的定义测量，而基准或模型不是。请使用以相同方式创建的基准或模型回放。</translation>
    </message>
    <message>
        <source>The reference or model measures by the papers&apos; definitions, but the build was not measured so. Refit it from its clips.</source>
        <translation>基准或模型按论文的定义测量，而该打印任务不是。请用其片段重新拟合。</translation>
    </message>
    <message>
        <source>The video shows %1, but %2 shows %3 at the same frame size. Use a table for each camera, or a project, which keeps cameras apart.</source>
        <translation>该视频显示%1，而帧尺寸相同的 %2 显示%3。请为每台相机使用一个表格，或使用可区分相机的项目。</translation>
    </message>
    <message>
        <source>Its view differs from that of the preceding videos. %1 Use a table for each view, or a project, or name one rig for all of them with --rig.</source>
        <translation>其视野与前面的视频不同。%1 请为每个视野使用一个表格，或使用项目，或用 --rig 为全部视频指定一个配置。</translation>
    </message>
    <message>
        <source>%1: %2 of %3 laser-on frames have a second heated zone, but a fixed threshold or a version 1 model measures only the largest. Use the automatic threshold, and train the model again.</source>
        <translation>%1：%3 个激光开启帧中有 %2 帧存在第二个加热区，但固定阈值或版本 1 的模型只测量最大的一个。请使用自动阈值并重新训练模型。</translation>
    </message>
    <message>
        <source>A clip has the laser &quot;%1&quot;; expected a number from 1 to %2.</source>
        <translation>某个片段的激光器为“%1”；应为 1 到 %2 的数字。</translation>
    </message>
    <message>
        <source>No clip includes laser %1.</source>
        <translation>没有片段包含激光器 %1。</translation>
    </message>
    <message>
        <source>This is not a camera rig file: %1 at byte %2 of its JSON.</source>
        <translation>这不是相机配置文件：其 JSON 的第 %2 字节处出现 %1。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is unknown, or its value has the wrong form.</source>
        <translation>键“%1”未知，或其值的形式错误。</translation>
    </message>
    <message>
        <source>Clips of several lasers share frame %1, but a project has one label for each frame. Use the table on the command line.</source>
        <translation>多个激光器的片段共用第 %1 帧，但项目中每帧只能有一个标签。请在命令行中使用该表格。</translation>
    </message>
    <message>
        <source>The project has no camera rig &quot;%1&quot;. Its rigs are: %2.</source>
        <translation>项目中没有相机配置“%1”。现有配置：%2。</translation>
    </message>
    <message>
        <source>The recording has not been read yet, so it has no camera rig.</source>
        <translation>该录像尚未读取，因此没有相机配置。</translation>
    </message>
    <message>
        <source>There is a camera rig &quot;%1&quot; already.</source>
        <translation>相机配置“%1”已存在。</translation>
    </message>
    <message>
        <source>Its camera rig differs from that of %1. Name the rig for all of the table&apos;s videos with --rig.</source>
        <translation>其相机配置与 %1 的不同。请用 --rig 为表格中的所有视频指定配置。</translation>
    </message>
    <message>
        <source>The clips come from several camera rigs. Those of &quot;%1&quot; are used.</source>
        <translation>片段来自多个相机配置。将使用“%1”的片段。</translation>
    </message>
    <message>
        <source>There is no laser %1. The number of lasers in the video is %2.</source>
        <translation>没有激光器 %1。视频中的激光器数量为 %2。</translation>
    </message>
    <message>
        <source>Marked as a false alarm</source>
        <translation>已标为误报</translation>
    </message>
    <message>
        <source>Laser %1: %2</source>
        <translation>激光器 %1：%2</translation>
    </message>
    <message>
        <source>%1% is out of distribution</source>
        <translation>%1% 为分布外</translation>
    </message>
    <message>
        <source>%1, model %2</source>
        <translation>%1，模型 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a non-negative integer, not %2.</source>
        <translation>“%1”必须是非负整数，而不是 %2。</translation>
    </message>
    <message>
        <source>Each element of &quot;faults&quot; must be a JSON object.</source>
        <translation>“faults”的每个元素都必须是 JSON 对象。</translation>
    </message>
    <message>
        <source>The image is %1 × %2 px; expected %3 × %4 px, the camera&apos;s frame size.</source>
        <translation>图像为 %1 × %2 px；应为相机的帧尺寸 %3 × %4 px。</translation>
    </message>
    <message>
        <source>The build has no part named &quot;%1&quot;.</source>
        <translation>此打印任务中没有名为“%1”的零件。</translation>
    </message>
    <message>
        <source>layer %1, not monitored: %2</source>
        <translation>第 %1 层，未监测：%2</translation>
    </message>
    <message>
        <source>A process map needs the power and the scan speed of each clip, and %1 lacks them. Enter them for its class, or in the columns power_w and speed_mm_s of the clip table.</source>
        <translation>工艺图需要每个片段的功率和扫描速度，而 %1 缺少这些参数。请在其类别中，或在片段表的 power_w 和 speed_mm_s 列中输入。</translation>
    </message>
    <message>
        <source>A process map needs one group for each combination of power and scan speed. Group by power_w and speed_mm_s.</source>
        <translation>工艺图要求功率与扫描速度的每种组合各为一组。请按 power_w 和 speed_mm_s 分组。</translation>
    </message>
    <message>
        <source>The plate points %1 and %2 are both at %3, %4 %5. Remove or correct one.</source>
        <translation>基板点 %1 和 %2 都位于 %3, %4 %5。请移除或更正其中一个。</translation>
    </message>
    <message>
        <source>At least %1 of the %2 plate points lie in a line (in %3). Choose points that span the plate, such as its corners.</source>
        <translation>%2 个基板点中至少有 %1 个共线（以 %3 计）。请选择分布在整个基板上的点，例如四个角。</translation>
    </message>
    <message>
        <source>The number of plate points</source>
        <translation>基板点的数量</translation>
    </message>
    <message>
        <source>A plate point&apos;s coordinate in pixels</source>
        <translation>基板点的像素坐标</translation>
    </message>
    <message>
        <source>A plate point&apos;s coordinate in mm</source>
        <translation>基板点的毫米坐标</translation>
    </message>
    <message>
        <source>The plate points are in a different order in pixels than in mm. Check whether two of them are swapped, or a sign is wrong.</source>
        <translation>基板点的像素顺序与毫米顺序不一致。请检查是否有两个点互换，或符号有误。</translation>
    </message>
    <message>
        <source>The plate points are mirrored: seen from above, +Y must be a quarter turn counterclockwise from +X. Check for swapped axes or a wrong sign. If the camera looks through a mirror, mark the view as mirrored.</source>
        <translation>基板点为镜像：俯视时，+Y 应位于 +X 逆时针旋转 90° 的方向。请检查坐标轴是否互换或符号有误。如果相机通过反射镜观察，请将视图标记为镜像。</translation>
    </message>
    <message>
        <source>The view is marked as mirrored, but the plate points are not. Remove the mark, or check for swapped axes or a wrong sign.</source>
        <translation>视图被标记为镜像，但基板点并非镜像。请取消标记，或检查坐标轴是否互换或符号有误。</translation>
    </message>
    <message>
        <source>The build has no lasing in these layers; its last layer is %1.</source>
        <translation>此打印任务在这些层中没有出光；其最后一层是第 %1 层。</translation>
    </message>
    <message>
        <source>No video of these layers is stored, and a project needs images. Video is stored only if that is enabled when a build is set up, and it expires with the disk budget.</source>
        <translation>未存储这些层的视频，而项目需要图像。只有在设置打印任务时启用才会存储视频，且视频会因磁盘配额被删除。</translation>
    </message>
    <message>
        <source>The clips are in the recording that the build monitored.</source>
        <translation>片段位于此打印任务所监测的录像中。</translation>
    </message>
    <message>
        <source>The clips are in the build&apos;s stored video, which has up to 50 images per second.</source>
        <translation>片段位于此打印任务存储的视频中，每秒最多 50 幅图像。</translation>
    </message>
    <message>
        <source>The build stored no continuous video, so only the clips around its alarms were added.</source>
        <translation>此打印任务未存储连续视频，因此只添加了报警前后的片段。</translation>
    </message>
    <message>
        <source>points</source>
        <translation>点</translation>
    </message>
    <message>
        <source>streaks</source>
        <translation>拖影</translation>
    </message>
    <message>
        <source>%1, simulated</source>
        <translation>%1，模拟</translation>
    </message>
    <message>
        <source>Heated zone radius (px)</source>
        <translation>加热区半径 (px)</translation>
    </message>
    <message>
        <source>Plume area (px)</source>
        <translation>羽流面积 (px)</translation>
    </message>
    <message>
        <source>Glare (of full scale)</source>
        <translation>眩光（满量程占比）</translation>
    </message>
    <message>
        <source>Sharpness (1/px)</source>
        <translation>清晰度 (1/px)</translation>
    </message>
    <message>
        <source>Background (of full scale)</source>
        <translation>背景（满量程占比）</translation>
    </message>
    <message>
        <source>Spatters per frame</source>
        <translation>每帧飞溅数</translation>
    </message>
    <message>
        <source>Streak length per frame (px)</source>
        <translation>每帧拖影长度 (px)</translation>
    </message>
    <message>
        <source>This is not the description of a reference in the library.</source>
        <translation>这不是基准库中基准的描述文件。</translation>
    </message>
    <message>
        <source>The build does not record its machine and material. Specify both.</source>
        <translation>此打印任务未记录设备和材料。请同时指定两者。</translation>
    </message>
    <message>
        <source>The library has no reference with the id &quot;%1&quot;.</source>
        <translation>基准库中没有 ID 为“%1”的基准。</translation>
    </message>
    <message>
        <source>The file cannot be removed: %1.</source>
        <translation>无法删除文件：%1。</translation>
    </message>
    <message>
        <source>The build has no reference: it has not finished learning one.</source>
        <translation>此打印任务没有基准：学习尚未完成。</translation>
    </message>
    <message>
        <source>The file ends after %1 of %2 bytes.</source>
        <translation>文件在 %1 字节处结束，应为 %2 字节。</translation>
    </message>
    <message>
        <source>A layer exceeds the limit of %1 MB.</source>
        <translation>某一层超过 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The record at byte %1 is invalid or incomplete. The file is damaged or truncated.</source>
        <translation>第 %1 字节处的记录无效或不完整。文件已损坏或被截断。</translation>
    </message>
    <message>
        <source>This is not a Common Layer Interface file: $$HEADERSTART or $$HEADEREND is missing.</source>
        <translation>这不是 Common Layer Interface 文件：缺少 $$HEADERSTART 或 $$HEADEREND。</translation>
    </message>
    <message>
        <source>$$UNITS is &quot;%1&quot;; expected the length of a unit in mm.</source>
        <translation>$$UNITS 为“%1”；应为一个单位的长度（mm）。</translation>
    </message>
    <message>
        <source>$$ALIGN is not supported. Export the file without alignment, or as text.</source>
        <translation>不支持 $$ALIGN。请导出不带对齐的文件或文本文件。</translation>
    </message>
    <message>
        <source>The job exceeds the limit of %1 layers.</source>
        <translation>任务文件超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>A polyline or hatch precedes the first layer.</source>
        <translation>第一层之前出现了多段线或填充线。</translation>
    </message>
    <message>
        <source>The file has %1 layers; its header states %2. It is truncated.</source>
        <translation>文件有 %1 层；文件头声明为 %2 层。文件不完整。</translation>
    </message>
    <message>
        <source>At byte %1, a command has an invalid number, or another count of numbers than it states. The file is damaged or truncated.</source>
        <translation>第 %1 字节处的命令含有无效数字，或数字个数与声明不符。文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>The ZIP archive cannot be read: %1.</source>
        <translation>无法读取 ZIP 压缩包：%1。</translation>
    </message>
    <message>
        <source>The archive expands to more than %1 MB, the limit for its size. If it is a real job, extract it and open its .cli files.</source>
        <translation>压缩包解压后超过 %1 MB，即其大小对应的上限。如果它确是任务文件，请解压后打开其中的 .cli 文件。</translation>
    </message>
    <message>
        <source>The archive contains no .cli file.</source>
        <translation>压缩包中没有 .cli 文件。</translation>
    </message>
    <message>
        <source>The entry is larger than the archive states.</source>
        <translation>该条目大于压缩包所声明的大小。</translation>
    </message>
    <message>
        <source>The job exceeds the limit of %1 parts.</source>
        <translation>任务文件超过 %1 个零件的上限。</translation>
    </message>
    <message>
        <source>The stored job is damaged.</source>
        <translation>已存储的任务文件已损坏。</translation>
    </message>
    <message>
        <source>The other job files have only one layer. Specify the layer thickness.</source>
        <translation>其他任务文件只有一层。请指定层厚。</translation>
    </message>
    <message>
        <source>%1: The mesh reaches %2 mm below the plate. Export it in plate coordinates.</source>
        <translation>%1：网格低于基板 %2 mm。请按基板坐标导出。</translation>
    </message>
    <message>
        <source>This is not a job file: expected the suffix .cli, .ilt or .stl.</source>
        <translation>这不是任务文件：后缀应为 .cli、.ilt 或 .stl。</translation>
    </message>
    <message>
        <source>The job&apos;s first layer is at z = %1 mm. If its parts stand on supports, add their files, or the layer numbers will differ from the machine&apos;s.</source>
        <translation>任务文件的第一层位于 z = %1 mm。如果零件位于支撑上，请添加支撑文件，否则层号将与设备不一致。</translation>
    </message>
    <message>
        <source>No job file was given.</source>
        <translation>未指定任务文件。</translation>
    </message>
    <message>
        <source>The layer thickness in mm</source>
        <translation>层厚（mm）</translation>
    </message>
    <message>
        <source>The file contains no geometry.</source>
        <translation>文件中没有几何数据。</translation>
    </message>
    <message>
        <source>The job&apos;s outlines exceed the limit of %1 MB.</source>
        <translation>任务文件的轮廓超过 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>A coordinate is %1 mm; the limit is ±%2 mm. Check the file&apos;s unit.</source>
        <translation>某坐标为 %1 mm；上限为 ±%2 mm。请检查文件的单位。</translation>
    </message>
    <message>
        <source>The job exceeds the limit of %1 part IDs, archive entries and mesh bodies.</source>
        <translation>任务文件的零件 ID、压缩包条目和网格实体超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>The mesh&apos;s slices exceed the limit of %1 million edges. Export it with a coarser tolerance.</source>
        <translation>网格切片的边数超过 %1 百万条的上限。请以更大的公差导出。</translation>
    </message>
    <message>
        <source>No layer intersects the mesh. Export it in mm and in plate coordinates, with z = 0 on the plate.</source>
        <translation>没有任何层与网格相交。请以 mm 为单位、按基板坐标导出，基板处 z = 0。</translation>
    </message>
    <message>
        <source>The mesh exceeds the limit of %1 triangles. Export it with a coarser tolerance.</source>
        <translation>网格超过 %1 个三角形的上限。请以更大的公差导出。</translation>
    </message>
    <message>
        <source>The last triangle or &quot;endsolid&quot; is missing. The file is damaged or truncated.</source>
        <translation>缺少最后一个三角形或“endsolid”。文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>At byte %1, a vertex has an invalid number. The file is damaged or truncated.</source>
        <translation>第 %1 字节处的顶点含有无效数字。文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>This is not an STL file, or it is truncated: it has %1 bytes; expected %2.</source>
        <translation>这不是 STL 文件，或文件不完整：它有 %1 字节；应为 %2 字节。</translation>
    </message>
    <message>
        <source>A decision threshold needs at least one good and one bad class. Specify which of these classes are good: %1.</source>
        <translation>判定阈值至少需要一个良好类别和一个不良类别。请指定以下哪些类别为良好：%1。</translation>
    </message>
    <message>
        <source>The decision threshold</source>
        <translation>判定阈值</translation>
    </message>
    <message>
        <source>The cost</source>
        <translation>惩罚系数</translation>
    </message>
    <message>
        <source>The kernel&apos;s γ factor</source>
        <translation>核函数的 γ 系数</translation>
    </message>
    <message>
        <source>The number of trees</source>
        <translation>树的数量</translation>
    </message>
    <message>
        <source>Below the baseline: the balanced accuracy is %1%, and the spatter count alone reaches %2%. Use the count-only model, or label more clips of each class.</source>
        <translation>低于基线：平衡准确率为 %1%，而仅用飞溅数量即可达到 %2%。请使用仅含数量的模型，或为每个类别标注更多片段。</translation>
    </message>
    <message>
        <source>A job requires a plate calibration. Calibrate the plate in the camera rig, or remove the job files.</source>
        <translation>任务文件需要基板标定。请在相机配置中标定基板，或移除任务文件。</translation>
    </message>
    <message>
        <source>The unmonitored timeout in seconds</source>
        <translation>未监测超时（秒）</translation>
    </message>
    <message>
        <source>A clip has no layer number, so the job is not used for it.</source>
        <translation>某个片段没有层号，因此未对其使用任务文件。</translation>
    </message>
    <message>
        <source>More than %1 notifications are waiting, so some are discarded.</source>
        <translation>等待发送的通知超过 %1 条，部分已被丢弃。</translation>
    </message>
    <message>
        <source>Notifications that were not delivered in time: %1.</source>
        <translation>未能及时送达的通知：%1。</translation>
    </message>
    <message>
        <source>The webhook server&apos;s TLS certificate is not trusted, or is not valid for its host name. For a private server, choose the file of its CA certificate.</source>
        <translation>Webhook 服务器的 TLS 证书不受信任，或与其主机名不符。对于私有服务器，请选择其 CA 证书文件。</translation>
    </message>
    <message>
        <source>The webhook cannot be reached: %1.</source>
        <translation>无法连接 Webhook：%1。</translation>
    </message>
    <message>
        <source>The webhook is unavailable or limits the rate: HTTP status %1.</source>
        <translation>Webhook 不可用或已限流：HTTP 状态 %1。</translation>
    </message>
    <message>
        <source>The webhook refused the message: HTTP status %1. Check the service, the URL and the token.</source>
        <translation>Webhook 拒绝了该消息：HTTP 状态 %1。请检查服务、URL 和令牌。</translation>
    </message>
    <message>
        <source>Invalid webhook URL. Expected https://HOST/PATH, or http://HOST/PATH without TLS.</source>
        <translation>Webhook URL 无效。应为 https://HOST/PATH，不用 TLS 时为 http://HOST/PATH。</translation>
    </message>
    <message>
        <source>The ntfy URL has no topic. Expected https://HOST/TOPIC.</source>
        <translation>ntfy URL 缺少主题。应为 https://HOST/TOPIC。</translation>
    </message>
    <message>
        <source>Invalid webhook token. Expected ASCII characters without spaces.</source>
        <translation>Webhook 令牌无效。应为不含空格的 ASCII 字符。</translation>
    </message>
    <message>
        <source>A CA certificate file requires TLS. Use a URL that starts with https://.</source>
        <translation>CA 证书文件需要 TLS。请使用以 https:// 开头的 URL。</translation>
    </message>
    <message>
        <source>The reminder interval in minutes</source>
        <translation>提醒间隔（分钟）</translation>
    </message>
    <message>
        <source>The disk is too slow, so some layers are not mapped.</source>
        <translation>磁盘太慢，部分层未能写入分布图。</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1，另有 %2 项</translation>
    </message>
    <message>
        <source>Outage or camera fault: %1</source>
        <translation>中断或相机故障：%1</translation>
    </message>
    <message>
        <source>Not evaluated while learning: %1</source>
        <translation>学习期间未评估：%1</translation>
    </message>
    <message>
        <source>In the job, but no lasing seen: %1</source>
        <translation>作业文件中有，但未见激光扫描：%1</translation>
    </message>
    <message>
        <source>Not reached by monitoring: %1</source>
        <translation>监测尚未到达：%1</translation>
    </message>
    <message>
        <source>Not mapped, so not searched for local faults: %1</source>
        <translation>无分布图，因此未查找局部缺陷：%1</translation>
    </message>
    <message>
        <source>Abnormal melting: %1</source>
        <translation>熔化异常：%1</translation>
    </message>
    <message>
        <source>Large drop landed: %1</source>
        <translation>大熔滴落下：%1</translation>
    </message>
    <message>
        <source>Alarm %1: %2</source>
        <translation>报警 %1：%2</translation>
    </message>
    <message>
        <source>Large drop landed, %1 times as bright as usual; lack-of-fusion risk above it</source>
        <translation>大熔滴落下，亮度为通常的 %1 倍；其上方有未熔合风险</translation>
    </message>
    <message>
        <source>Drop landed, %1 times as bright as usual</source>
        <translation>熔滴落下，亮度为通常的 %1 倍</translation>
    </message>
    <message>
        <source>Plume as with %1% more energy; poor gas flow</source>
        <translation>羽流相当于能量高 %1%；气流不足</translation>
    </message>
    <message>
        <source>%1% less energy; lack-of-fusion risk</source>
        <translation>能量低 %1%；未熔合风险</translation>
    </message>
    <message>
        <source>%1% more energy; keyhole risk</source>
        <translation>能量高 %1%；匙孔风险</translation>
    </message>
    <message>
        <source>%1, from one laser</source>
        <translation>%1，来自单个激光器</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>layer %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>layers %1–%2</source>
        <translation>第 %1–%2 层</translation>
    </message>
    <message>
        <source>The map of layer %1 is damaged. Restore the file from a copy.</source>
        <translation>第 %1 层的分布图已损坏。请从副本恢复该文件。</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接收</translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Scrap</source>
        <translation>报废</translation>
    </message>
    <message>
        <source>A decision needs the name of the person who makes it.</source>
        <translation>决定需要填写决定人的姓名。</translation>
    </message>
    <message>
        <source>The length of the name or the note</source>
        <translation>姓名或备注的长度</translation>
    </message>
    <message>
        <source>No finding</source>
        <translation>无发现项</translation>
    </message>
    <message>
        <source>Not fully monitored</source>
        <translation>未完全监测</translation>
    </message>
    <message>
        <source>Inspect here</source>
        <translation>需检查此处</translation>
    </message>
    <message>
        <source>The build has no job file with layers, so the volume needs the layer thickness.</source>
        <translation>此打印任务没有含层信息的作业文件，因此导出体数据需要层厚。</translation>
    </message>
    <message>
        <source>Spatterscope volume</source>
        <translation>Spatterscope 体数据</translation>
    </message>
    <message>
        <source>The volume needs %1 MB, but only %2 MB are free. Export one part, or choose another disk.</source>
        <translation>体数据需要 %1 MB，但仅有 %2 MB 可用。请只导出一个零件，或选择其他磁盘。</translation>
    </message>
    <message>
        <source>This build has no map.</source>
        <translation>此打印任务没有分布图。</translation>
    </message>
    <message>
        <source>The part &quot;%1&quot; is not in the map.</source>
        <translation>分布图中没有零件“%1”。</translation>
    </message>
    <message>
        <source>Lasing lies outside the job&apos;s outlines, so its part names are marked with &quot;?&quot;. Check the job files, the plate calibration and the layer number.</source>
        <translation>出光位置在任务文件的轮廓之外，因此其零件名称标有“?”。请检查任务文件、基板标定和层号。</translation>
    </message>
    <message>
        <source>A part is lased that the job does not have. Check that no job file is missing.</source>
        <translation>正在扫描任务文件中没有的零件。请检查是否缺少任务文件。</translation>
    </message>
    <message>
        <source>The build continues past the job&apos;s last layer. Check the job files and the layer number.</source>
        <translation>打印已超过任务文件的最后一层。请检查任务文件和层号。</translation>
    </message>
    <message>
        <source>The job does not match the camera image. %1</source>
        <translation>任务文件与相机图像不符。%1</translation>
    </message>
    <message>
        <source>No lasing is seen on these parts of the job: %1</source>
        <translation>任务文件中的以下零件未见出光：%1</translation>
    </message>
    <message>
        <source>Expected 1 in all rows or 0 in all rows, not &quot;%1&quot;.</source>
        <translation>所有行应全为 1 或全为 0，而不是“%1”。</translation>
    </message>
    <message>
        <source>The centre of the plate points, at %1, %2 px, lies outside the frame of %3 × %4 px. Use points from this camera at this frame size.</source>
        <translation>基板点的中心 (%1, %2 px) 位于 %3 × %4 px 的图像之外。请使用此相机在此帧尺寸下的点。</translation>
    </message>
    <message>
        <source>Sectors and rings apply only to streaks, and these clips are measured as points.</source>
        <translation>扇区和环仅适用于拖影，而这些片段按点测量。</translation>
    </message>
    <message>
        <source>The model has no stored held-out predictions. Train it again, with at least two clips of a class.</source>
        <translation>该模型没有保存留出预测。请重新训练，且某个类别至少要有两个片段。</translation>
    </message>
    <message>
        <source>The video cannot be written: %1.</source>
        <translation>无法写入视频：%1。</translation>
    </message>
    <message>
        <source>This file exists, and an exported video never replaces one. Choose another name.</source>
        <translation>此文件已存在，导出的视频不会覆盖任何文件。请选择其他名称。</translation>
    </message>
    <message>
        <source>The plate points do not fit one plane: the largest residual is %1 mm, at point %3; expected at most %2 mm. Check each point&apos;s coordinates.</source>
        <translation>基板点无法拟合到同一平面：最大残差为 %1 mm，位于点 %3；应不超过 %2 mm。请检查各点的坐标。</translation>
    </message>
    <message>
        <source>At the nominal energy, %1 of %2 monitored exposures were in alarm.</source>
        <translation>在额定能量下，%2 次受监控的曝光中有 %1 次报警。</translation>
    </message>
    <message>
        <source>The agreement with porosity requires %1 monitored steps with a porosity.</source>
        <translation>与孔隙率对比需要 %1 个带孔隙率且受监控的阶跃。</translation>
    </message>
    <message>
        <source>Over %1 steps, the rank correlation of porosity with the deviation is %2 (p = %3).</source>
        <translation>在 %1 个阶跃中，孔隙率与偏差的秩相关系数为 %2（p = %3）。</translation>
    </message>
    <message>
        <source>Expected a number from %1 to %2.</source>
        <translation>应为 %1 到 %2 之间的数。</translation>
    </message>
    <message>
        <source>The number of steps</source>
        <translation>阶跃数</translation>
    </message>
    <message>
        <source>The build has no such lasing in layers %1 to %2.</source>
        <translation>该打印任务在第 %1 至 %2 层没有此类激光扫描。</translation>
    </message>
    <message>
        <source>An earlier row also covers part %1 in layer %2.</source>
        <translation>前面的行也包含第 %2 层的零件 %1。</translation>
    </message>
    <message>
        <source>%1: The cached measurements have another capture rate, and are not used. Set the rate with the command &quot;rate&quot; before &quot;measure&quot;.</source>
        <translation>%1：缓存的测量结果使用了其他拍摄帧率，因此未被使用。请在运行“measure”之前用命令“rate”设置帧率。</translation>
    </message>
    <message>
        <source>%1: Frames %2 to %3 are not cached for these settings. They and any later missing frames are measured now.</source>
        <translation>%1：缓存中没有这些设置下的第 %2 至 %3 帧。现在将测量这些帧及其后缺失的帧。</translation>
    </message>
</context>
<context>
    <name>GroupLayout</name>
    <message>
        <source>Only the band of the reference is drawn.</source>
        <translation>仅绘制基准的区间带。</translation>
    </message>
</context>
<context>
    <name>HandoverSummary</name>
    <message>
        <source>Since %1, with data up to %2</source>
        <translation>自 %1 起，数据截至 %2</translation>
    </message>
    <message>
        <source>Layers %1 to %2</source>
        <translation>第 %1 至 %2 层</translation>
    </message>
    <message>
        <source>No layer has ended</source>
        <translation>没有已结束的层</translation>
    </message>
    <message>
        <source>Not monitored for %1</source>
        <translation>未监测时长 %1</translation>
    </message>
    <message>
        <source>New alarms: %1. Not acknowledged in the whole build: %2</source>
        <translation>新报警：%1。整个打印任务中未确认：%2</translation>
    </message>
    <message>
        <source>Parts with an alarm: %1</source>
        <translation>有报警的零件：%1</translation>
    </message>
    <message>
        <source>Alarm %1 in %2. %3</source>
        <translation>报警 %1：%2。%3</translation>
    </message>
</context>
<context>
    <name>HistoryFigures</name>
    <message>
        <source>Build, in order of start</source>
        <translation>打印任务（按开始时间）</translation>
    </message>
    <message>
        <source>Not measured</source>
        <translation>未测量</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>跟随系统</translation>
    </message>
</context>
<context>
    <name>LogEntry</name>
    <message>
        <source>Layers of exposures %1 to %2 shifted by %3</source>
        <translation>扫描段 %1 至 %2 的层号已偏移 %3</translation>
    </message>
    <message>
        <source>Exposures %1 to %2 moved to part %3</source>
        <translation>扫描段 %1 至 %2 已移至零件 %3</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>已开始</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Alarm %1 in %2</source>
        <translation>报警 %1：%2</translation>
    </message>
    <message>
        <source>Alarm %1 acknowledged</source>
        <translation>报警 %1 已确认</translation>
    </message>
    <message>
        <source>Alarm %1 marked as false</source>
        <translation>报警 %1 已标为误报</translation>
    </message>
    <message>
        <source>Camera calibrated</source>
        <translation>相机已标定</translation>
    </message>
    <message>
        <source>Sensitivity set to %1</source>
        <translation>灵敏度已设为 %1</translation>
    </message>
    <message>
        <source>Learning the reference again</source>
        <translation>正在重新学习基准</translation>
    </message>
    <message>
        <source>MQTT publishing has failed, but monitoring continues</source>
        <translation>MQTT 发布失败，但监控仍在继续</translation>
    </message>
    <message>
        <source>MQTT publishing works again</source>
        <translation>MQTT 发布已恢复</translation>
    </message>
    <message>
        <source>%1… (in full in the log)</source>
        <translation>%1…（全文见日志）</translation>
    </message>
    <message>
        <source>Resumed after %1 without monitoring</source>
        <translation>中断监测 %1 后继续</translation>
    </message>
    <message>
        <source>Alarm %1 continues in %2</source>
        <translation>报警 %1 持续：%2</translation>
    </message>
    <message>
        <source>Not monitored. %1</source>
        <translation>未监测。%1</translation>
    </message>
    <message>
        <source>Monitoring restored</source>
        <translation>已恢复监测</translation>
    </message>
    <message>
        <source>Storage has failed, but monitoring continues</source>
        <translation>存储失败，但监测仍在继续</translation>
    </message>
    <message>
        <source>Storage restored</source>
        <translation>存储已恢复</translation>
    </message>
    <message>
        <source>Reference learned from %1 s of lasing</source>
        <translation>已从 %1 s 的出光过程学得基准</translation>
    </message>
    <message>
        <source>Layer number confirmed</source>
        <translation>层号已确认</translation>
    </message>
    <message>
        <source>Layer number shifted by %1</source>
        <translation>层号已偏移 %1</translation>
    </message>
    <message>
        <source>Layers missed, as estimated from the layer time: %1. Check the layer number</source>
        <translation>根据层时间估计的漏检层数：%1。请核对层号</translation>
    </message>
    <message>
        <source>Build details changed. %1</source>
        <translation>打印任务信息已更改。%1</translation>
    </message>
    <message>
        <source>Alarm %1: not monitored for %2. %3</source>
        <translation>报警 %1：已有 %2 未监测。%3</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Reference replaced</source>
        <translation>基准已更换</translation>
    </message>
    <message>
        <source>The last planned layer has ended</source>
        <translation>计划的最后一层已结束</translation>
    </message>
    <message>
        <source>Notifications are not delivered, but monitoring continues</source>
        <translation>通知未能送达，但监测仍在继续</translation>
    </message>
    <message>
        <source>Notifications are delivered again</source>
        <translation>通知已恢复送达</translation>
    </message>
    <message>
        <source>Requested from another window: %1</source>
        <translation>来自另一窗口的请求：%1</translation>
    </message>
    <message>
        <source>The clip of alarm %1 could not be stored in full</source>
        <translation>报警 %1 的片段未能完整存储</translation>
    </message>
    <message>
        <source>The job does not match the camera image</source>
        <translation>任务文件与相机图像不符</translation>
    </message>
    <message>
        <source>The job matches the camera image again</source>
        <translation>任务文件与相机图像再次相符</translation>
    </message>
    <message>
        <source>No lasing is seen on these parts of the job</source>
        <translation>任务文件中的这些零件上未见激光扫描</translation>
    </message>
</context>
<context>
    <name>MapSceneFactory</name>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Energy against the reference</source>
        <translation>相对基准的能量</translation>
    </message>
    <message>
        <source>Not evaluated</source>
        <translation>未评估</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>发现项</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>落点</translation>
    </message>
    <message>
        <source>%1, by %2, %3</source>
        <translation>%1，%2，%3</translation>
    </message>
</context>
<context>
    <name>ModelFormatter</name>
    <message>
        <source>Random forest</source>
        <translation>随机森林</translation>
    </message>
    <message>
        <source>Linear SVM</source>
        <translation>线性 SVM</translation>
    </message>
    <message>
        <source>RBF SVM</source>
        <translation>RBF SVM</translation>
    </message>
    <message>
        <source>One-class SVM</source>
        <translation>单类 SVM</translation>
    </message>
    <message>
        <source>Discriminant analysis</source>
        <translation>判别分析</translation>
    </message>
    <message>
        <source>Automatic features</source>
        <translation>自动选择特征</translation>
    </message>
    <message>
        <source>Physical features</source>
        <translation>物理特征</translation>
    </message>
    <message>
        <source>The paper&apos;s features</source>
        <translation>论文特征</translation>
    </message>
    <message>
        <source>Count only</source>
        <translation>仅数量</translation>
    </message>
    <message>
        <source>%1 trees, %2 × √n features a split</source>
        <translation>%1 棵树，每次分裂 %2 × √n 个特征</translation>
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
        <translation>收缩系数 %1</translation>
    </message>
    <message>
        <source>accepts 95% of good windows</source>
        <translation>接受 95% 的良好窗口</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 个单元格</translation>
    </message>
    <message>
        <source>K, count and hull</source>
        <translation>K、数量和凸包</translation>
    </message>
    <message>
        <source>physical features</source>
        <translation>物理特征</translation>
    </message>
    <message>
        <source>count only</source>
        <translation>仅数量</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>window of %1</source>
        <translation>窗口 %1</translation>
    </message>
    <message>
        <source>No class has two clips, so none could be held out.</source>
        <translation>没有类别含两个片段，因此无法留出。</translation>
    </message>
    <message>
        <source>builds</source>
        <translation>打印任务</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>specimens</source>
        <translation>试样</translation>
    </message>
    <message>
        <source>recordings</source>
        <translation>录像</translation>
    </message>
    <message>
        <source>%1 folds that hold out whole %2</source>
        <translation>按整个%2留出的 %1 折交叉验证</translation>
    </message>
    <message>
        <source>clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>%1, in %2.</source>
        <translation>%1，采用%2。</translation>
    </message>
    <message>
        <source>%1 of a separate test set.</source>
        <translation>%1（独立测试集）。</translation>
    </message>
    <message>
        <source>%1 of a separate test set. In %2: %3.</source>
        <translation>%1（独立测试集）。%2：%3。</translation>
    </message>
    <message>
        <source>Lowest recall: %1</source>
        <translation>最低召回率：%1</translation>
    </message>
    <message>
        <source>Recall: %1</source>
        <translation>召回率：%1</translation>
    </message>
    <message>
        <source>bad from %1</source>
        <translation>达到 %1 判为不良</translation>
    </message>
    <message>
        <source>95% interval %1 to %2, over %3 clips</source>
        <translation>95% 区间 %1 至 %2，基于 %3 个片段</translation>
    </message>
</context>
<context>
    <name>MonitorFormatter</name>
    <message>
        <source>MQTT connected</source>
        <translation>MQTT 已连接</translation>
    </message>
    <message>
        <source>MQTT disconnected, %1 queued</source>
        <translation>MQTT 已断开，%1 条待发</translation>
    </message>
    <message>
        <source>Layer %1, part %2</source>
        <translation>第 %1 层，零件 %2</translation>
    </message>
    <message>
        <source>unfamiliar to the model</source>
        <translation>模型未见过</translation>
    </message>
    <message>
        <source>like %1</source>
        <translation>类似 %1</translation>
    </message>
    <message>
        <source>Check the laser power, the focus, the protective window and the powder layer.</source>
        <translation>请检查激光功率、焦点、保护镜和粉层。</translation>
    </message>
    <message>
        <source>Check for excess energy, a short powder feed or heat accumulation.</source>
        <translation>请检查是否能量过高、供粉不足或热量积聚。</translation>
    </message>
    <message>
        <source>Check the gas flow rate, the filter and the nozzles.</source>
        <translation>请检查气体流量、过滤器和喷嘴。</translation>
    </message>
    <message>
        <source>Check this laser&apos;s power, focus and protective window.</source>
        <translation>请检查该激光器的功率、焦点和保护镜。</translation>
    </message>
</context>
<context>
    <name>MonitorState</name>
    <message>
        <source>Laser off</source>
        <translation>激光关闭</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Not monitored</source>
        <translation>未监测</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>报警</translation>
    </message>
</context>
<context>
    <name>MonitorStatus</name>
    <message>
        <source>Collecting the first frames</source>
        <translation>正在采集起始帧</translation>
    </message>
    <message>
        <source>Calibrating the camera</source>
        <translation>正在标定相机</translation>
    </message>
    <message>
        <source>This may wait until the laser is on.</source>
        <translation>可能要等到激光开启。</translation>
    </message>
    <message>
        <source>Learning the reference from the first layers</source>
        <translation>正在从起始几层学习基准</translation>
    </message>
    <message>
        <source>Make sure that these layers are good.</source>
        <translation>请确保这些层质量良好。</translation>
    </message>
    <message>
        <source>The monitor is not running</source>
        <translation>监测未运行</translation>
    </message>
    <message>
        <source>No camera signal</source>
        <translation>无相机信号</translation>
    </message>
    <message>
        <source>Check the camera and its cable. The connection is retried every second.</source>
        <translation>请检查相机及其线缆。每秒重试一次连接。</translation>
    </message>
    <message>
        <source>Most frames are missed</source>
        <translation>大部分帧丢失</translation>
    </message>
    <message>
        <source>Close other programs, or lower the camera&apos;s rate.</source>
        <translation>请关闭其他程序，或降低相机帧率。</translation>
    </message>
    <message>
        <source>The image has too many bright spots to measure</source>
        <translation>画面亮斑过多，无法测量</translation>
    </message>
    <message>
        <source>Lower the camera&apos;s gain, or dim the chamber&apos;s light.</source>
        <translation>请降低相机增益，或调暗成形室照明。</translation>
    </message>
    <message>
        <source>The image is frozen</source>
        <translation>画面冻结</translation>
    </message>
    <message>
        <source>Check the camera and the capture card.</source>
        <translation>请检查相机和采集卡。</translation>
    </message>
    <message>
        <source>The image is dark</source>
        <translation>画面变黑</translation>
    </message>
    <message>
        <source>Check that nothing covers the lens or the window.</source>
        <translation>请检查镜头或观察窗是否被遮挡。</translation>
    </message>
    <message>
        <source>No lasing is detected</source>
        <translation>未检测到出光</translation>
    </message>
    <message>
        <source>The build is not running, or the camera does not see it. Check that the lens is not covered.</source>
        <translation>打印任务未在运行，或相机看不到它。请检查镜头是否被遮挡。</translation>
    </message>
    <message>
        <source>The camera has moved</source>
        <translation>相机已移位</translation>
    </message>
    <message>
        <source>Restore its position, or calibrate again to accept the new view.</source>
        <translation>请恢复相机位置，或重新校准以接受新视野。</translation>
    </message>
    <message>
        <source>The image is out of focus</source>
        <translation>画面失焦</translation>
    </message>
    <message>
        <source>Focus the lens on the plate.</source>
        <translation>请将镜头对焦到基板。</translation>
    </message>
    <message>
        <source>The image is dimmer: soot on the window, or a shorter exposure time</source>
        <translation>画面变暗：观察窗积灰或曝光时间缩短</translation>
    </message>
    <message>
        <source>Clean the window, or restore the camera&apos;s exposure.</source>
        <translation>请清洁观察窗，或恢复相机曝光。</translation>
    </message>
    <message>
        <source>The image is brighter: the exposure has changed</source>
        <translation>画面变亮：曝光已改变</translation>
    </message>
    <message>
        <source>Restore the camera&apos;s exposure and gain, and switch automatic exposure off.</source>
        <translation>请恢复相机的曝光和增益，并关闭自动曝光。</translation>
    </message>
    <message>
        <source>The camera&apos;s frame size, bit depth or frame rate has changed</source>
        <translation>相机的帧尺寸、位深或帧率已改变</translation>
    </message>
    <message>
        <source>Restore the camera&apos;s settings, or start a new build.</source>
        <translation>请恢复相机设置，或开始新的打印任务。</translation>
    </message>
    <message>
        <source>A second heated zone is in view</source>
        <translation>视野中有第二个加热区</translation>
    </message>
    <message>
        <source>%1% more spatter</source>
        <translation>飞溅增多 %1%</translation>
    </message>
    <message>
        <source>%1% less spatter</source>
        <translation>飞溅减少 %1%</translation>
    </message>
    <message>
        <source>spread %1% wider</source>
        <translation>散布范围扩大 %1%</translation>
    </message>
    <message>
        <source>spread %1% narrower</source>
        <translation>散布范围缩小 %1%</translation>
    </message>
    <message>
        <source>heated zone %1% larger</source>
        <translation>加热区增大 %1%</translation>
    </message>
    <message>
        <source>heated zone %1% smaller</source>
        <translation>加热区减小 %1%</translation>
    </message>
    <message>
        <source>%1; like %2</source>
        <translation>%1；类似 %2</translation>
    </message>
    <message>
        <source>Within limits</source>
        <translation>在限值内</translation>
    </message>
    <message>
        <source>No heated zone</source>
        <translation>无加热区</translation>
    </message>
    <message>
        <source>Learning a new pass or position</source>
        <translation>正在学习新的扫描类型或位置</translation>
    </message>
    <message>
        <source>This takes about two layers.</source>
        <translation>这大约需要两层。</translation>
    </message>
    <message>
        <source>The metrics vary too much to detect an energy change of 30% within two layers</source>
        <translation>指标波动过大，无法在两层内检测出 30% 的能量变化</translation>
    </message>
    <message>
        <source>Learn the reference from more layers, raise the sensitivity, or use a higher frame rate or a closer view.</source>
        <translation>请用更多层学习参考、提高灵敏度，或使用更高的帧率或更近的视野。</translation>
    </message>
    <message>
        <source>The image is overexposed</source>
        <translation>图像过曝</translation>
    </message>
    <message>
        <source>Switch the chamber&apos;s light off, or lower the camera&apos;s exposure time and gain.</source>
        <translation>请关闭成形腔照明，或降低相机的曝光时间和增益。</translation>
    </message>
    <message>
        <source>The video repeats earlier frames</source>
        <translation>视频在重复之前的帧</translation>
    </message>
    <message>
        <source>Check that the source is the live camera, and restart its encoder or capture card.</source>
        <translation>请确认来源是实时相机，并重启其编码器或采集卡。</translation>
    </message>
    <message>
        <source>This reference measures one laser only. Learn a new reference, or mask the reflection.</source>
        <translation>此参考只测量一个激光器。请学习新的参考，或遮蔽反射。</translation>
    </message>
    <message>
        <source>lack-of-fusion risk</source>
        <translation>未熔合风险</translation>
    </message>
    <message>
        <source>keyhole risk</source>
        <translation>匙孔风险</translation>
    </message>
    <message>
        <source>check the gas flow</source>
        <translation>请检查气流</translation>
    </message>
    <message>
        <source>this laser is stronger than the others</source>
        <translation>此激光器强于其他激光器</translation>
    </message>
    <message>
        <source>this laser is weaker than the others</source>
        <translation>此激光器弱于其他激光器</translation>
    </message>
    <message>
        <source>%1% more plume</source>
        <translation>羽流增加 %1%</translation>
    </message>
    <message>
        <source>%1% less plume</source>
        <translation>羽流减少 %1%</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1；%2</translation>
    </message>
    <message>
        <source>%1; worse than alarm %2</source>
        <translation>%1；比报警 %2 更严重</translation>
    </message>
    <message>
        <source>layer %1, whole build</source>
        <translation>第 %1 层，整个构建</translation>
    </message>
    <message>
        <source>layer %1, laser %2</source>
        <translation>第 %1 层，激光器 %2</translation>
    </message>
    <message>
        <source>layer %1, part %2, laser %3</source>
        <translation>第 %1 层，零件 %2，激光器 %3</translation>
    </message>
    <message>
        <source>layer %1, part %2</source>
        <translation>第 %1 层，零件 %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Detects an energy change of %1% in the whole build, or %2% in one part, within %3 layers</source>
        <translation>可在 %3 层内检测出整个构建 %1% 或单个零件 %2% 的能量变化</translation>
    </message>
</context>
<context>
    <name>ProcessMapFigure</name>
    <message>
        <source>Ejection rate</source>
        <translation>喷射率</translation>
    </message>
    <message>
        <source>Median spatter speed</source>
        <translation>飞溅速度中位数</translation>
    </message>
    <message>
        <source>Median angle</source>
        <translation>角度中位数</translation>
    </message>
    <message>
        <source>Median diameter</source>
        <translation>直径中位数</translation>
    </message>
    <message>
        <source>Median lifetime</source>
        <translation>寿命中位数</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>预测类别</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Process window</source>
        <translation>工艺窗口</translation>
    </message>
    <message>
        <source>Colour: %1.</source>
        <translation>颜色：%1。</translation>
    </message>
    <message>
        <source>Out of distribution</source>
        <translation>分布外</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Colour: the most frequent predicted class, with its share of the windows. Training clips have their held-out predictions.</source>
        <translation>颜色：最常见的预测类别及其窗口占比。训练片段使用其留出预测。</translation>
    </message>
    <message>
        <source>Without tests, there is no process window.</source>
        <translation>没有检验，就没有工艺窗口。</translation>
    </message>
    <message>
        <source>Shaded: the reference, %1. All other settings differ significantly from it.</source>
        <translation>阴影：基准 %1。其他所有设置均与其有显著差异。</translation>
    </message>
    <message>
        <source>Process map</source>
        <translation>工艺图</translation>
    </message>
    <message>
        <source>Train a model to map its predictions.</source>
        <translation>请先训练模型，再绘制其预测。</translation>
    </message>
    <message>
        <source>Shaded: the settings that do not differ significantly from the reference, %1. Their %2 may still differ by −%3% to +%4%.</source>
        <translation>阴影：与基准 %1 无显著差异的设置。其%2仍可能相差 −%3% 至 +%4%。</translation>
    </message>
    <message>
        <source>Line energy (J/mm)</source>
        <translation>线能量（J/mm）</translation>
    </message>
</context>
<context>
    <name>QLabel</name>
    <message>
        <source>There are %1 more warnings; hover here to read them.</source>
        <translation>另有 %1 条警告；将指针移到此处查看。</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>This video is simulated. It demonstrates the software and does not represent real parts.</source>
        <translation>此视频为模拟生成，仅用于演示软件，不代表真实零件。</translation>
    </message>
</context>
<context>
    <name>SampleSizeFigure</name>
    <message>
        <source>Sample size</source>
        <translation>样本量</translation>
    </message>
    <message>
        <source>Detectable change</source>
        <translation>可检出的变化</translation>
    </message>
    <message>
        <source>Replicates per group (%1)</source>
        <translation>每组重复数（%1）</translation>
    </message>
    <message>
        <source>Detectable change in %1 (%)</source>
        <translation>%1的可检出变化（%）</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>已录制</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>所需</translation>
    </message>
    <message>
        <source>Detecting an increase of %1% in the %2 takes %3 replicates (%4) per group. The %5 recorded detect %6%. Both hold for a contrast with 80% power, and for the variation seen in these clips.</source>
        <translation>要检出%2增加 %1%，每组需要 %3 个重复单元（%4）。已录制的 %5 个可检出 %6%。两者均针对检验效能为 80% 的单个对比及这些片段中的变异。</translation>
    </message>
</context>
<context>
    <name>SetupChecker</name>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>%1. Close other programs, or lower the rate.</source>
        <translation>%1。请关闭其他程序或降低帧率。</translation>
    </message>
    <message>
        <source>Too bright. Close the aperture, lower the gain, or dim the chamber&apos;s light.</source>
        <translation>过亮。请缩小光圈、降低增益或调暗成形室照明。</translation>
    </message>
    <message>
        <source>Waiting for the laser.</source>
        <translation>等待激光。</translation>
    </message>
    <message>
        <source>Too little spatter is visible. Open the aperture, or increase the exposure time.</source>
        <translation>可见飞溅过少。请开大光圈或延长曝光时间。</translation>
    </message>
    <message>
        <source>About %1 streaks a frame; the zone&apos;s radius is %2 px.</source>
        <translation>每帧约 %1 条拖影；加热区半径 %2 px。</translation>
    </message>
    <message>
        <source>About %1 dots a frame; the zone&apos;s radius is %2 px.</source>
        <translation>每帧约 %1 个亮点；加热区半径 %2 px。</translation>
    </message>
    <message>
        <source>Waiting for spatter.</source>
        <translation>等待飞溅。</translation>
    </message>
    <message>
        <source>Spatter is blurred by %1 px. Adjust the focus to minimize this value.</source>
        <translation>飞溅模糊 %1 px。请调焦使该值最小。</translation>
    </message>
    <message>
        <source>Spatter is sharp, to %1 px.</source>
        <translation>飞溅清晰，模糊仅 %1 px。</translation>
    </message>
    <message>
        <source>%1 free in %2.</source>
        <translation>%2 中可用 %1。</translation>
    </message>
    <message>
        <source>The disk budget exceeds the available space.</source>
        <translation>空间不足以满足磁盘配额。</translation>
    </message>
    <message>
        <source>The budget holds the frames of the last %1 h of lasing.</source>
        <translation>配额可保存最近 %1 h 出光过程的帧。</translation>
    </message>
    <message>
        <source>The hours that fit are estimated once the laser is on.</source>
        <translation>出光后将估算可保存的小时数。</translation>
    </message>
    <message>
        <source>The disk holds only %1 h of lasing. Lower the disk budget, or free some space.</source>
        <translation>磁盘仅可保存 %1 h 的出光过程。请降低磁盘配额或释放空间。</translation>
    </message>
</context>
<context>
    <name>SummaryFigures</name>
    <message>
        <source>Total length (%1)</source>
        <translation>总长度 (%1)</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>线段</translation>
    </message>
    <message>
        <source>Spatters</source>
        <translation>飞溅</translation>
    </message>
    <message>
        <source>Hull area (%1)</source>
        <translation>凸包面积 (%1)</translation>
    </message>
    <message>
        <source>Simple benchmarks</source>
        <translation>简单指标</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>基准</translation>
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
        <translation>每组 %1 帧的质心，以加热区为中心按同一比例叠加。</translation>
    </message>
    <message>
        <source>The mean segment length in each polar cell of a frame for %1, then each other group&apos;s difference from that, on one scale.</source>
        <translation>%1 每帧各极坐标单元格内的平均线段长度，以及其他各组与它的差值，采用同一标度。</translation>
    </message>
    <message>
        <source>Length (%1)</source>
        <translation>长度 (%1)</translation>
    </message>
    <message>
        <source>Δ length (%1)</source>
        <translation>Δ 长度 (%1)</translation>
    </message>
    <message>
        <source>No clip has both values</source>
        <translation>没有同时含这两个值的片段</translation>
    </message>
    <message>
        <source>Part quality</source>
        <translation>零件质量</translation>
    </message>
    <message>
        <source>Energy density (J/mm³)</source>
        <translation>能量密度 (J/mm³)</translation>
    </message>
    <message>
        <source>Add a column of numbers to the clip table, such as density or pore sphericity, and it is plotted here.</source>
        <translation>在片段表中添加数值列（如致密度或孔隙球形度），即可在此绘图。</translation>
    </message>
    <message>
        <source>Otsu level of a frame</source>
        <translation>单帧的 Otsu 阈值</translation>
    </message>
    <message>
        <source>The Otsu levels of the calibration frames, with the threshold in use, %1, dashed.</source>
        <translation>标定帧的 Otsu 阈值，虚线为当前阈值 %1。</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>当前值</translation>
    </message>
    <message>
        <source>−log₁₀ p</source>
        <translation>−log₁₀ p</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Significance</source>
        <translation>显著性</translation>
    </message>
    <message>
        <source>Threshold (gray level)</source>
        <translation>阈值（灰度）</translation>
    </message>
    <message>
        <source>Threshold above the background</source>
        <translation>高于背景的阈值</translation>
    </message>
    <message>
        <source>Spatter positions</source>
        <translation>飞溅的位置</translation>
    </message>
    <message>
        <source>Streak distribution</source>
        <translation>拖影分布</translation>
    </message>
    <message>
        <source>%1 against energy density, spatter amount and spatter spread. Each dot is a clip.</source>
        <translation>%1 与能量密度、飞溅量及其散布范围的关系。每个点为一个片段。</translation>
    </message>
    <message>
        <source>Half-maximum distance (%1)</source>
        <translation>半值距离 (%1)</translation>
    </message>
    <message>
        <source>At the half-maximum distance, a clip&apos;s curve reaches half of its last value.</source>
        <translation>在半值距离处，片段的曲线达到其末值的一半。</translation>
    </message>
    <message>
        <source>Threshold sensitivity</source>
        <translation>阈值敏感性</translation>
    </message>
    <message>
        <source>Change in length (%)</source>
        <translation>长度变化（%）</translation>
    </message>
    <message>
        <source>Change in segments (%)</source>
        <translation>线段数变化（%）</translation>
    </message>
    <message>
        <source>Change in spatters (%)</source>
        <translation>飞溅数变化（%）</translation>
    </message>
    <message>
        <source>Change in hull area (%)</source>
        <translation>凸包面积变化（%）</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>参与检验</translation>
    </message>
    <message>
        <source>Descriptive</source>
        <translation>描述性</translation>
    </message>
    <message>
        <source>Geometric group means per frame with 95% confidence intervals, beside the clip means.</source>
        <translation>每帧的组几何均值及 95% 置信区间，旁边为各片段均值。</translation>
    </message>
    <message>
        <source>Then the changes from %1, with the intervals of the contrasts; filled where they exclude zero. Only the %2 enters the result.</source>
        <translation>其后为相对于 %1 的变化及对比区间；不含零者为实心。只有%2计入结果。</translation>
    </message>
    <message>
        <source>The last panel has the group means, with 95% intervals where a group has several specimens.</source>
        <translation>最后一个子图为组均值；有多个试样的组附有 95% 区间。</translation>
    </message>
    <message>
        <source>Then, from up to 24 frames of each clip at each threshold: the count with its 95% interval, and the two tests&apos; p-values, down to 10⁻⁶, or 10⁻⁴ from permutations. Above the dashes, the groups differ.</source>
        <translation>其后各图在每个阈值下取各片段至多 24 帧：数量及其 95% 区间，以及两项检验的 p 值（最低到 10⁻⁶，置换检验最低到 10⁻⁴）。高于虚线表示各组存在差异。</translation>
    </message>
    <message>
        <source>Command for the counts at the threshold in use: %1</source>
        <translation>得到当前阈值下计数的命令：%1</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Projects (*%1)</source>
        <translation>项目 (*%1)</translation>
    </message>
    <message>
        <source>Models (*%1)</source>
        <translation>模型 (*%1)</translation>
    </message>
    <message>
        <source>References (*%1)</source>
        <translation>基准 (*%1)</translation>
    </message>
    <message>
        <source>Groups, with 95% intervals</source>
        <translation>各组及 95% 区间</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Replicates</source>
        <translation>重复数</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Contrasts against %1</source>
        <translation>与 %1 的对比</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>有差异</translation>
    </message>
    <message>
        <source>Change in %1</source>
        <translation>%1的变化</translation>
    </message>
    <message>
        <source>Where %1 differs</source>
        <translation>%1 有差异之处</translation>
    </message>
    <message>
        <source>L, H and the pair correlation</source>
        <translation>L、H 和对相关函数</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>%1 × %2 px</source>
        <translation>%1 × %2 px</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>比例尺</translation>
    </message>
    <message>
        <source>%1 mm/px</source>
        <translation>%1 mm/px</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Grouped by</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>Replicate</source>
        <translation>重复单元</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Specimen</source>
        <translation>试样</translation>
    </message>
    <message>
        <source>Laser-on frames</source>
        <translation>出光帧</translation>
    </message>
    <message>
        <source>Spatter comparison</source>
        <translation>飞溅比较</translation>
    </message>
    <message>
        <source>Threshold (gray level)</source>
        <translation>阈值（灰度）</translation>
    </message>
    <message>
        <source>Threshold above the background</source>
        <translation>高于背景的阈值</translation>
    </message>
    <message>
        <source>Videos and images (%1)</source>
        <translation>视频和图像 (%1)</translation>
    </message>
    <message>
        <source>not significant</source>
        <translation>不显著</translation>
    </message>
    <message>
        <source>Group means with simultaneous 95% confidence bands. The spatter distribution is inhomogeneous, so these describe spread, not interaction.</source>
        <translation>组均值及 95% 同时置信带。飞溅分布是非均匀的，因此这些量描述的是散布，而非相互作用。</translation>
    </message>
    <message>
        <source>Nominal zone radius</source>
        <translation>加热区标称半径</translation>
    </message>
    <message>
        <source>varies</source>
        <translation>不一</translation>
    </message>
    <message>
        <source>Process parameters</source>
        <translation>工艺参数</translation>
    </message>
    <message>
        <source>Main effects and interaction</source>
        <translation>主效应与交互作用</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>效应</translation>
    </message>
    <message>
        <source>Largest F of %1</source>
        <translation>%1 的最大 F</translation>
    </message>
    <message>
        <source>Log %1</source>
        <translation>对数%1</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>总体</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>Command for the same counts</source>
        <translation>得到相同计数的命令</translation>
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
        <translation>帧</translation>
    </message>
    <message>
        <source>Ejection rate (1/%1)</source>
        <translation>喷射率 (1/%1)</translation>
    </message>
    <message>
        <source>Speed (m/s)</source>
        <translation>速度 (m/s)</translation>
    </message>
    <message>
        <source>Speed (%1/%2)</source>
        <translation>速度 (%1/%2)</translation>
    </message>
    <message>
        <source>Angle clockwise from vertical (°)</source>
        <translation>相对正上方的右偏角 (°)</translation>
    </message>
    <message>
        <source>Apparent diameter (%1)</source>
        <translation>表观直径 (%1)</translation>
    </message>
    <message>
        <source>Lifetime (ms)</source>
        <translation>寿命 (ms)</translation>
    </message>
    <message>
        <source>Lifetime (frames)</source>
        <translation>寿命（帧）</translation>
    </message>
    <message>
        <source>Trajectories</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Spatters tracked for at least three frames, projected onto the image plane: motion along the line of sight is not measured. Group means with simultaneous 95% confidence bands. Each p is adjusted for five tests.</source>
        <translation>被跟踪至少三帧的飞溅，投影到像平面：沿视线方向的运动无法测得。图为组均值及 95% 同时置信带。各 p 值已按五项检验校正。</translation>
    </message>
    <message>
        <source>Percentile (%)</source>
        <translation>百分位 (%)</translation>
    </message>
</context>
<context>
    <name>VideoPanel</name>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>激光器</translation>
    </message>
    <message>
        <source>The laser that is plotted and classified. You can also click its zone.</source>
        <translation>要绘图和分类的激光器。也可以单击其加热区。</translation>
    </message>
    <message>
        <source>Laser %1</source>
        <translation>激光器 %1</translation>
    </message>
    <message>
        <source>Export with overlays…</source>
        <translation>带叠加层导出…</translation>
    </message>
</context>
<context>
    <name>WidgetFactory</name>
    <message>
        <source>Password</source>
        <translation>密码</translation>
    </message>
</context>
<context>
    <name>spatter::AlarmAnnunciator</name>
    <message>
        <source>Test the sound</source>
        <translation>测试声音</translation>
    </message>
    <message>
        <source>Mute alarms in this window</source>
        <translation>在此窗口中将报警静音</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>消音</translation>
    </message>
    <message>
        <source>They are muted in this window.</source>
        <translation>已在此窗口中静音。</translation>
    </message>
</context>
<context>
    <name>spatter::AlarmPanel</name>
    <message>
        <source>%1, up to layer %2</source>
        <translation>%1，至第 %2 层</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>No alarms.</source>
        <translation>无报警。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Note: what was found or done</source>
        <translation>备注：发现的问题或所做处理</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>In the replay</source>
        <translation>重放中出现</translation>
    </message>
    <message>
        <source>Enter the reason why this alarm is false.</source>
        <translation>请输入判定为误报的原因。</translation>
    </message>
    <message>
        <source>Dismisses its layers, and sends its clip to the open project&apos;s review queue</source>
        <translation>排除其所在的层，并将其片段发送到当前项目的复核队列</translation>
    </message>
    <message>
        <source>Alarm %1: %2</source>
        <translation>报警 %1：%2</translation>
    </message>
</context>
<context>
    <name>spatter::AlarmSound</name>
    <message>
        <source>The default audio device cannot be used (%1). Connect a loudspeaker, and select it in the system&apos;s sound settings.</source>
        <translation>无法使用默认音频设备（%1）。请连接扬声器，并在系统声音设置中选择它。</translation>
    </message>
</context>
<context>
    <name>spatter::AnnotatedExportDialog</name>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>First frame</source>
        <translation>起始帧</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translation>结束帧</translation>
    </message>
    <message>
        <source>Playback rate</source>
        <translation>播放帧率</translation>
    </message>
    <message>
        <source>Export with overlays</source>
        <translation>带叠加层导出</translation>
    </message>
    <message>
        <source>One frame (PNG)</source>
        <translation>单帧 (PNG)</translation>
    </message>
    <message>
        <source>Video (MP4)</source>
        <translation>视频 (MP4)</translation>
    </message>
    <message>
        <source> fps</source>
        <translation> fps</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>The whole frame is exported, with the visible overlays and a scale bar.</source>
        <translation>将导出整帧图像，包含可见的叠加层和比例尺。</translation>
    </message>
    <message>
        <source>The scale bar is in pixels. For millimetres, set a scale in the camera rig.</source>
        <translation>比例尺以像素为单位。如需毫米，请在相机配置中设置比例尺。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Stages of the segmentation (PNG)</source>
        <translation>分割的各个阶段（PNG）</translation>
    </message>
    <message>
        <source>Centroids of many frames (PNG)</source>
        <translation>多帧质心（PNG）</translation>
    </message>
</context>
<context>
    <name>spatter::BuildActions</name>
    <message>
        <source>Save the report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Resume this build…</source>
        <translation>继续此打印任务…</translation>
    </message>
    <message>
        <source>Sensitivity…</source>
        <translation>灵敏度…</translation>
    </message>
    <message>
        <source>Save the reference for other builds…</source>
        <translation>保存基准供其他打印任务使用…</translation>
    </message>
    <message>
        <source>Calibrate again, and accept the view</source>
        <translation>重新标定并接受当前视野</translation>
    </message>
    <message>
        <source>Learn the reference again from the next layers</source>
        <translation>从后续几层重新学习基准</translation>
    </message>
    <message>
        <source>Replay with another reference…</source>
        <translation>用其他基准重放…</translation>
    </message>
    <message>
        <source>Reports (*.pdf *.html)</source>
        <translation>报告 (*.pdf *.html)</translation>
    </message>
    <message>
        <source>End the replay</source>
        <translation>结束重放</translation>
    </message>
    <message>
        <source>Evaluation pauses while the reference is learned from the next layers, which must be good. Continue?</source>
        <translation>从后续几层学习基准期间暂停判定，且这些层必须质量良好。是否继续？</translation>
    </message>
    <message>
        <source>Replay with the current model</source>
        <translation>用当前模型重放</translation>
    </message>
    <message>
        <source>End monitoring…</source>
        <translation>结束监测…</translation>
    </message>
    <message>
        <source>End the monitoring of this build? The machine is not stopped: it continues unmonitored.</source>
        <translation>结束对此打印任务的监测？设备不会停止，而是在无监测的情况下继续运行。</translation>
    </message>
    <message>
        <source>Writes the report. It does not stop the machine.</source>
        <translation>生成报告。不会停止设备。</translation>
    </message>
    <message>
        <source>Build details…</source>
        <translation>打印任务信息…</translation>
    </message>
    <message>
        <source>A change is logged with your name.</source>
        <translation>更改将连同您的姓名记入日志。</translation>
    </message>
    <message>
        <source>Commissioning test…</source>
        <translation>调试验证…</translation>
    </message>
    <message>
        <source>Table of energy steps</source>
        <translation>能量阶跃表</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
</context>
<context>
    <name>spatter::BuildBanner</name>
    <message>
        <source>%1 of %2 layers.</source>
        <translation>%1 / %2 层。</translation>
    </message>
    <message>
        <source>Alarms: %1, not acknowledged: %2</source>
        <translation>报警：%1，未确认：%2</translation>
    </message>
    <message>
        <source>Alarms: %1</source>
        <translation>报警：%1</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重放</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>学习中</translation>
    </message>
    <message>
        <source>Alarm, acknowledged</source>
        <translation>报警，已确认</translation>
    </message>
    <message>
        <source>Alarm %1, at %2, is not acknowledged. Now: %3</source>
        <translation>报警 %1（%2）尚未确认。当前：%3</translation>
    </message>
    <message>
        <source>Open alarms: %1</source>
        <translation>未确认报警：%1</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>启动中</translation>
    </message>
    <message>
        <source>No signal</source>
        <translation>无信号</translation>
    </message>
    <message>
        <source>Start its service again. This window then follows it.</source>
        <translation>请重新启动其服务，此窗口随后会继续跟随。</translation>
    </message>
    <message>
        <source>Still active. %1</source>
        <translation>仍在持续。%1</translation>
    </message>
    <message>
        <source>Monitoring ended</source>
        <translation>监测已结束</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
</context>
<context>
    <name>spatter::BuildDetailsForm</name>
    <message>
        <source>Planned layers</source>
        <translation>计划层数</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Powder lot</source>
        <translation>粉末批次</translation>
    </message>
    <message>
        <source>Parameter set</source>
        <translation>参数集</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>操作员</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Gives the time left, and distinguishes the end of the build from a fault. A job file gives it too.</source>
        <translation>用于估算剩余时间，并区分打印结束与故障。任务文件也可提供该值。</translation>
    </message>
</context>
<context>
    <name>spatter::BuildDocument</name>
    <message>
        <source>With the model %1</source>
        <translation>使用模型 %1</translation>
    </message>
    <message>
        <source>With the reference %1</source>
        <translation>使用基准 %1</translation>
    </message>
    <message>
        <source>The report is saved as %1</source>
        <translation>报告已保存为 %1</translation>
    </message>
    <message>
        <source>The reference is saved as %1</source>
        <translation>基准已保存为 %1</translation>
    </message>
    <message>
        <source>Stop monitoring this build before opening another.</source>
        <translation>请先停止监测此打印任务，再打开其他任务。</translation>
    </message>
    <message>
        <source>This build&apos;s notifications are off. Resume it from the setup page to enter the URL again.</source>
        <translation>此打印任务的通知已关闭。请从设置页面继续该任务，并重新输入 URL。</translation>
    </message>
</context>
<context>
    <name>spatter::BuildFaultBar</name>
    <message>
        <source>The monitor has failed. The machine is not monitored.</source>
        <translation>监测已中断。设备当前未被监测。</translation>
    </message>
    <message>
        <source>Storage has failed, but monitoring continues. %1</source>
        <translation>存储失败，但监测仍在继续。%1</translation>
    </message>
    <message>
        <source>MQTT publishing has failed. %1</source>
        <translation>MQTT 发布失败。%1</translation>
    </message>
    <message>
        <source>The last notification was not delivered. %1</source>
        <translation>最近一条通知未送达。%1</translation>
    </message>
    <message>
        <source>Alarms make no sound. %1</source>
        <translation>报警没有声音。%1</translation>
    </message>
</context>
<context>
    <name>spatter::BuildListDialog</name>
    <message>
        <source>Across builds</source>
        <translation>跨打印任务</translation>
    </message>
    <message>
        <source>Builds</source>
        <translation>打印任务</translation>
    </message>
    <message>
        <source>Two builds by layer</source>
        <translation>两个任务逐层对比</translation>
    </message>
    <message>
        <source>Machine trend</source>
        <translation>设备趋势</translation>
    </message>
    <message>
        <source>Reference library</source>
        <translation>基准库</translation>
    </message>
    <message>
        <source>Past builds</source>
        <translation>历史打印任务</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>打印任务</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>已开始</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Store its reference…</source>
        <translation>存入其基准…</translation>
    </message>
    <message>
        <source>Add to a project…</source>
        <translation>添加到项目…</translation>
    </message>
    <message>
        <source>There are no builds in %1 yet.</source>
        <translation>%1 中还没有打印任务。</translation>
    </message>
    <message>
        <source>Reading the builds</source>
        <translation>正在读取打印任务</translation>
    </message>
    <message>
        <source>Another folder…</source>
        <translation>其他文件夹…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Replay with the current model</source>
        <translation>用当前模型重放</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>%1 (%2 open)</source>
        <translation>%1（%2 个未确认）</translation>
    </message>
    <message>
        <source>%1, log damaged</source>
        <translation>%1，日志已损坏</translation>
    </message>
</context>
<context>
    <name>spatter::BuildPage</name>
    <message>
        <source>Streak length</source>
        <translation>拖影长度</translation>
    </message>
    <message>
        <source>Ripley&apos;s K</source>
        <translation>Ripley K 函数</translation>
    </message>
    <message>
        <source>Plate or spatter</source>
        <translation>基板或飞溅</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>基板</translation>
    </message>
    <message>
        <source>Polar map</source>
        <translation>极坐标图</translation>
    </message>
    <message>
        <source>More for this build</source>
        <translation>此打印任务的更多操作</translation>
    </message>
    <message>
        <source>No sound</source>
        <translation>无声音</translation>
    </message>
    <message>
        <source>Alarms make no sound. %1</source>
        <translation>报警没有声音。%1</translation>
    </message>
    <message>
        <source>By layer or by time</source>
        <translation>按层或按时间</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>按层</translation>
    </message>
    <message>
        <source>By time</source>
        <translation>按时间</translation>
    </message>
</context>
<context>
    <name>spatter::BuildPane</name>
    <message>
        <source>Reading the build</source>
        <translation>正在读取打印任务</translation>
    </message>
    <message>
        <source>Pages of the build</source>
        <translation>打印任务的页面</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>监测</translation>
    </message>
    <message>
        <source>Parts and findings</source>
        <translation>零件和发现项</translation>
    </message>
    <message>
        <source>Past builds…</source>
        <translation>历史打印任务…</translation>
    </message>
</context>
<context>
    <name>spatter::BuildPlateView</name>
    <message>
        <source>Parts on the plate</source>
        <translation>基板上的零件</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Layers in alarm</source>
        <translation>报警层数</translation>
    </message>
    <message>
        <source>The parts appear when the first layer ends.</source>
        <translation>第一层结束后显示零件。</translation>
    </message>
    <message>
        <source>No layer was recorded.</source>
        <translation>未记录任何层。</translation>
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
        <translation>打印进度</translation>
    </message>
    <message>
        <source>No layer yet</source>
        <translation>尚无层</translation>
    </message>
    <message>
        <source>Layer %1 of %2</source>
        <translation>第 %1 层，共 %2 层</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>Monitored for %1</source>
        <translation>已监测 %1</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分钟</translation>
    </message>
    <message>
        <source>About %1 left, until %2</source>
        <translation>约剩 %1，预计 %2 结束</translation>
    </message>
    <message>
        <source>Duration %1, %2 evaluated live</source>
        <translation>时长 %1，实时评估 %2</translation>
    </message>
</context>
<context>
    <name>spatter::BuildReviewPanel</name>
    <message>
        <source>Stored frames</source>
        <translation>已存帧</translation>
    </message>
    <message>
        <source>Normal frames</source>
        <translation>正常帧</translation>
    </message>
    <message>
        <source>Back to live</source>
        <translation>返回实时</translation>
    </message>
    <message>
        <source>Earlier normal lasing</source>
        <translation>此前的正常出光</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Start a new layer here</source>
        <translation>从此处开始新的一层</translation>
    </message>
    <message>
        <source>Join this layer to the one before</source>
        <translation>将此层并入上一层</translation>
    </message>
    <message>
        <source>Number the layers as the machine does…</source>
        <translation>按设备的层号编号…</translation>
    </message>
    <message>
        <source>This layer&apos;s number</source>
        <translation>此层的层号</translation>
    </message>
    <message>
        <source>Move this exposure to another part…</source>
        <translation>将此扫描段移至其他零件…</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>零件</translation>
    </message>
    <message>
        <source>Around the alarm, at %1</source>
        <translation>报警前后，%1</translation>
    </message>
    <message>
        <source>The clip is not stored yet.</source>
        <translation>片段尚未保存。</translation>
    </message>
    <message>
        <source>The clip could not be stored.</source>
        <translation>片段未能保存。</translation>
    </message>
    <message>
        <source>No normal lasing is stored for this alarm.</source>
        <translation>此报警没有已保存的正常出光片段。</translation>
    </message>
    <message>
        <source>At %1 of the build</source>
        <translation>打印任务的 %1 处</translation>
    </message>
    <message>
        <source>These frames are not stored: they have not been written yet, or were deleted to stay within the disk budget.</source>
        <translation>这些帧未保存：尚未写入，或已因磁盘配额被删除。</translation>
    </message>
    <message>
        <source>No frames were captured: the camera or the monitor was not running.</source>
        <translation>未采集到任何帧：相机或监测未在运行。</translation>
    </message>
    <message>
        <source>Select an alarm, a part, a layer or a time to see its frames.</source>
        <translation>选择报警、零件、层或时间以查看对应的帧。</translation>
    </message>
    <message>
        <source>Dismissed. %1</source>
        <translation>已排除。%1</translation>
    </message>
</context>
<context>
    <name>spatter::BuildTimeline</name>
    <message>
        <source>Build timeline</source>
        <translation>打印任务时间轴</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Spatter</source>
        <translation>飞溅</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Energy (J/mm³)</source>
        <translation>能量 (J/mm³)</translation>
    </message>
</context>
<context>
    <name>spatter::CameraComboBox</name>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Camera %1</source>
        <translation>相机 %1</translation>
    </message>
</context>
<context>
    <name>spatter::CameraSourceForm</name>
    <message>
        <source>Source</source>
        <translation>视频源</translation>
    </message>
    <message>
        <source>Stream address</source>
        <translation>视频流地址</translation>
    </message>
    <message>
        <source>Stream user</source>
        <translation>视频流用户</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Stream password</source>
        <translation>视频流密码</translation>
    </message>
    <message>
        <source>Stream certificates</source>
        <translation>视频流证书</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Loop playback</source>
        <translation>循环播放</translation>
    </message>
    <message>
        <source>Choose a camera</source>
        <translation>选择相机</translation>
    </message>
    <message>
        <source>Network stream</source>
        <translation>网络视频流</translation>
    </message>
    <message>
        <source>Simulator: high-speed camera</source>
        <translation>模拟器：高速相机</translation>
    </message>
    <message>
        <source>Simulator: consumer camera</source>
        <translation>模拟器：消费级相机</translation>
    </message>
    <message>
        <source>Play a recording as live…</source>
        <translation>以录像作为实时源…</translation>
    </message>
    <message>
        <source>Find GenICam</source>
        <translation>查找 GenICam</translation>
    </message>
    <message>
        <source>Search USB and the network for GenICam cameras</source>
        <translation>在 USB 和网络中搜索 GenICam 相机</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source> fps</source>
        <translation> fps</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>Play a recording as live</source>
        <translation>以录像作为实时源</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>None was found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Simulator: production machine</source>
        <translation>模拟器：生产设备</translation>
    </message>
</context>
<context>
    <name>spatter::CandidateScoresPanel</name>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Train a model with: %1</source>
        <translation>训练模型，使用：%1</translation>
    </message>
    <message>
        <source>%1 to %2 · %3</source>
        <translation>%1 至 %2 · %3</translation>
    </message>
    <message>
        <source>The 95% interval of the cross-validated balanced accuracy, and the kind of model</source>
        <translation>交叉验证平衡准确率的 95% 区间及模型类型</translation>
    </message>
    <message>
        <source>The 95% interval of the cross-validated accuracy, and the kind of model</source>
        <translation>交叉验证准确率的 95% 区间及模型类型</translation>
    </message>
</context>
<context>
    <name>spatter::ClassDialog</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>This is good melting</source>
        <translation>这是良好的熔化状态</translation>
    </message>
    <message>
        <source>Edit class</source>
        <translation>编辑类别</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>新建类别</translation>
    </message>
    <message>
        <source>such as 99.8% relative density</source>
        <translation>例如 99.8% 致密度</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>颜色…</translation>
    </message>
    <message>
        <source>Delete with its labels</source>
        <translation>连同标签删除</translation>
    </message>
    <message>
        <source>delete class</source>
        <translation>删除类别</translation>
    </message>
    <message>
        <source>Power (W)</source>
        <translation>功率 (W)</translation>
    </message>
    <message>
        <source>Scan speed (mm/s)</source>
        <translation>扫描速度 (mm/s)</translation>
    </message>
    <message>
        <source>Pulsed: point distance (µm)</source>
        <translation>脉冲：点距 (µm)</translation>
    </message>
    <message>
        <source>Pulsed: exposure time (µs)</source>
        <translation>脉冲：曝光时间 (µs)</translation>
    </message>
    <message>
        <source>Hatch distance (µm)</source>
        <translation>扫描间距 (µm)</translation>
    </message>
    <message>
        <source>Layer thickness (µm)</source>
        <translation>层厚 (µm)</translation>
    </message>
    <message>
        <source>Or energy density (J/mm³)</source>
        <translation>或体能量密度 (J/mm³)</translation>
    </message>
    <message>
        <source>Energy density: %1 J/mm³</source>
        <translation>体能量密度：%1 J/mm³</translation>
    </message>
    <message>
        <source>Energy density: not known</source>
        <translation>体能量密度：未知</translation>
    </message>
    <message>
        <source>edit class</source>
        <translation>编辑类别</translation>
    </message>
    <message>
        <source>add class</source>
        <translation>添加类别</translation>
    </message>
    <message>
        <source>Resulting quality</source>
        <translation>成形质量</translation>
    </message>
    <message>
        <source>Process parameters (optional)</source>
        <translation>工艺参数（可选）</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a positive number.</source>
        <translation>“%1”不是正数。</translation>
    </message>
    <message>
        <source>This is far outside the typical range: check the units.</source>
        <translation>该值远超典型范围：请检查单位。</translation>
    </message>
</context>
<context>
    <name>spatter::ClassPanel</name>
    <message>
        <source>New class</source>
        <translation>新建类别</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>%1 J/mm³</source>
        <translation>%1 J/mm³</translation>
    </message>
    <message>
        <source>Edit class %1</source>
        <translation>编辑类别 %1</translation>
    </message>
    <message>
        <source>A class&apos;s key labels the marked frames, or else the range at the playhead.</source>
        <translation>按类别对应的键可标注已标记的帧；无标记时标注播放头所在区间。</translation>
    </message>
    <message>
        <source>Colour the classes by energy density</source>
        <translation>按能量密度为类别着色</translation>
    </message>
    <message>
        <source>colour classes</source>
        <translation>为类别着色</translation>
    </message>
    <message>
        <source>Press C to add a class, or drop a table that names the classes.</source>
        <translation>按 C 添加类别，或拖入列有类别的表格。</translation>
    </message>
</context>
<context>
    <name>spatter::ClipSelectionPanel</name>
    <message>
        <source>excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Excluded: %1</source>
        <translation>已排除：%1</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2/%3)</translation>
    </message>
    <message>
        <source>Clips to compare</source>
        <translation>要比较的片段</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Assign classes to clips in Label to list them here.</source>
        <translation>在“标注”中为片段指定类别后，它们会列在这里。</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Reason (shown in the report)</source>
        <translation>原因（写入报告）</translation>
    </message>
</context>
<context>
    <name>spatter::ClipTableModel</name>
    <message>
        <source>edit clips</source>
        <translation>编辑片段</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>delete clips</source>
        <translation>删除片段</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid frame number.</source>
        <translation>“%1”不是有效的帧号。</translation>
    </message>
</context>
<context>
    <name>spatter::ClipTablePage</name>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Delete clips</source>
        <translation>删除片段</translation>
    </message>
    <message>
        <source>Add a column…</source>
        <translation>添加列…</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>添加列</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Typing fills all selected cells of a column. A clip whose set is &quot;test&quot; is kept out of training.</source>
        <translation>输入内容会填入一列中所有选中的单元格。set 为“test”的片段不参与训练。</translation>
    </message>
    <message>
        <source>No frames are labelled yet. Label some under Video, or import a clip table.</source>
        <translation>还没有已标注的帧。请在“视频”中标注，或导入片段表。</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>按此列排序</translation>
    </message>
</context>
<context>
    <name>spatter::CommissioningDialog</name>
    <message>
        <source>Commissioning test</source>
        <translation>调试验证</translation>
    </message>
    <message>
        <source>Detection by size of step</source>
        <translation>按阶跃大小的检出情况</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>已检出</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>Median delay
(layers)</source>
        <translation>延迟中位数
（层）</translation>
    </message>
    <message>
        <source>Longest delay
(layers)</source>
        <translation>最长延迟
（层）</translation>
    </message>
    <message>
        <source>Excluded
steps</source>
        <translation>排除的
阶跃</translation>
    </message>
    <message>
        <source>Export the steps…</source>
        <translation>导出阶跃…</translation>
    </message>
    <message>
        <source>Reading the build</source>
        <translation>正在读取打印任务</translation>
    </message>
    <message>
        <source>Whole build</source>
        <translation>整个打印任务</translation>
    </message>
    <message>
        <source>One part</source>
        <translation>单个零件</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
</context>
<context>
    <name>spatter::CompareWorkspace</name>
    <message>
        <source>Save report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>SIMULATED</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Export figure…</source>
        <translation>导出图表…</translation>
    </message>
    <message>
        <source>Compare runs</source>
        <translation>比较试验</translation>
    </message>
    <message>
        <source>Reports (*.pdf *.html)</source>
        <translation>报告 (*.pdf *.html)</translation>
    </message>
    <message>
        <source>report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>Tracking</source>
        <translation>正在跟踪</translation>
    </message>
    <message>
        <source>Waiting for the clips&apos; measurements…</source>
        <translation>正在等待片段的测量结果…</translation>
    </message>
    <message>
        <source>Group by another column, such as the specimen, or give the clips their classes in Label.</source>
        <translation>请按其他列（如试样）分组，或在“标注”中为片段指定类别。</translation>
    </message>
    <message>
        <source>Report saved: %1</source>
        <translation>报告已保存：%1</translation>
    </message>
    <message>
        <source>Testing threshold sensitivity</source>
        <translation>正在检验阈值敏感性</translation>
    </message>
    <message>
        <source>Table saved: %1</source>
        <translation>表格已保存：%1</translation>
    </message>
    <message>
        <source>Classifying</source>
        <translation>正在分类</translation>
    </message>
    <message>
        <source>Writing the file</source>
        <translation>正在写入文件</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>Values of each clip…</source>
        <translation>每个片段的数值…</translation>
    </message>
    <message>
        <source>Values of each frame…</source>
        <translation>每帧的数值…</translation>
    </message>
</context>
<context>
    <name>spatter::ComparisonDocument</name>
    <message>
        <source>A comparison named &quot;%1&quot; already exists.</source>
        <translation>比较“%1”已存在。</translation>
    </message>
</context>
<context>
    <name>spatter::ComparisonForm</name>
    <message>
        <source>Comparison</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>统计量</translation>
    </message>
    <message>
        <source>Time lag</source>
        <translation>时滞</translation>
    </message>
    <message>
        <source>Replicate</source>
        <translation>重复单元</translation>
    </message>
    <message>
        <source>Edge correction</source>
        <translation>边缘校正</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Divide K by n(n − 1)</source>
        <translation>K 除以 n(n − 1)</translation>
    </message>
    <message>
        <source>Delete this comparison</source>
        <translation>删除此比较</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>比例尺</translation>
    </message>
    <message>
        <source>Set the scale</source>
        <translation>设置比例尺</translation>
    </message>
    <message>
        <source>Expert settings</source>
        <translation>高级设置</translation>
    </message>
    <message>
        <source>New comparison</source>
        <translation>新建比较</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Specimen</source>
        <translation>试样</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>打印任务</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Isotropic</source>
        <translation>各向同性</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>平移</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source> frames</source>
        <translation> 帧</translation>
    </message>
    <message>
        <source>%1 mm/px…</source>
        <translation>%1 mm/px…</translation>
    </message>
    <message>
        <source>Pixels…</source>
        <translation>像素…</translation>
    </message>
    <message>
        <source>label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Maximum distance</source>
        <translation>最大距离</translation>
    </message>
    <message>
        <source>Duplicate this comparison</source>
        <translation>复制此比较</translation>
    </message>
    <message>
        <source>Permanently delete the comparison &quot;%1&quot;?</source>
        <translation>永久删除比较“%1”？</translation>
    </message>
    <message>
        <source>And by</source>
        <translation>再按</translation>
    </message>
    <message>
        <source>no second column</source>
        <translation>无第二列</translation>
    </message>
</context>
<context>
    <name>spatter::ConfusionMatrixView</name>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>No clip could be held out. Label a second clip of each class, and train again.</source>
        <translation>没有可留出的片段。请为每个类别再标注一个片段，然后重新训练。</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Held-out windows by label and predicted class.</source>
        <translation>按标签和预测类别统计的留出窗口。</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>预测类别</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Windows of the label (%)</source>
        <translation>该标签的窗口（%）</translation>
    </message>
</context>
<context>
    <name>spatter::DecisionPage</name>
    <message>
        <source>Threshold for bad</source>
        <translation>不良阈值</translation>
    </message>
    <message>
        <source>Use this threshold</source>
        <translation>使用此阈值</translation>
    </message>
    <message>
        <source>Train a version that predicts a bad class from this probability on</source>
        <translation>训练一个版本，在达到此概率时预测为不良类别</translation>
    </message>
    <message>
        <source>No good and bad classes to separate</source>
        <translation>没有可区分的良好与不良类别</translation>
    </message>
    <message>
        <source>Mark at least one class as good in Label, and leave one bad. Each needs two clips. An older model must be trained again.</source>
        <translation>请在“标注”中至少将一个类别标为良好，并保留一个不良类别。每类需要两个片段。旧模型须重新训练。</translation>
    </message>
    <message>
        <source>Held-out windows</source>
        <translation>留出的窗口</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>随机水平</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Good against bad</source>
        <translation>良好对不良</translation>
    </message>
    <message>
        <source>At the marked threshold, %1% of the bad windows are found, and %2% of the good ones are predicted as bad. The precision is %3%, with %4% of all windows bad.</source>
        <translation>在标记的阈值处，可发现 %1% 的不良窗口，%2% 的良好窗口被预测为不良。精确率为 %3%，不良窗口占全部的 %4%。</translation>
    </message>
    <message>
        <source>False positive rate (%)</source>
        <translation>假阳性率（%）</translation>
    </message>
    <message>
        <source>Recall of bad (%)</source>
        <translation>不良召回率（%）</translation>
    </message>
    <message>
        <source>Precision (%)</source>
        <translation>精确率（%）</translation>
    </message>
    <message>
        <source>ROC, area %1</source>
        <translation>ROC，面积 %1</translation>
    </message>
    <message>
        <source>Average precision %1</source>
        <translation>平均精确率 %1</translation>
    </message>
</context>
<context>
    <name>spatter::DetectionSettingsForm</name>
    <message>
        <source>Reference</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Layers to learn from</source>
        <translation>学习层数</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>Also classify with the model</source>
        <translation>同时用模型分类</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> / %1</translation>
    </message>
    <message>
        <source> layers</source>
        <translation> 层</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>学习范围</translation>
    </message>
    <message>
        <source>This build&apos;s own</source>
        <translation>本任务自身的基准</translation>
    </message>
    <message>
        <source>This build&apos;s first layers</source>
        <translation>本任务的起始几层</translation>
    </message>
    <message>
        <source>The project&apos;s clips of %1</source>
        <translation>项目中 %1 的片段</translation>
    </message>
    <message>
        <source>A saved reference…</source>
        <translation>已保存的基准…</translation>
    </message>
    <message>
        <source>Open a reference</source>
        <translation>打开基准</translation>
    </message>
    <message>
        <source>Library: %1</source>
        <translation>基准库：%1</translation>
    </message>
</context>
<context>
    <name>spatter::EnergyPage</name>
    <message>
        <source>Energy density</source>
        <translation>能量密度</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>This model does not estimate energy density</source>
        <translation>此模型不估计能量密度</translation>
    </message>
    <message>
        <source>Median estimate (J/mm³)</source>
        <translation>估计中位数 (J/mm³)</translation>
    </message>
    <message>
        <source>Interpolated</source>
        <translation>内插</translation>
    </message>
    <message>
        <source>Extrapolated</source>
        <translation>外推</translation>
    </message>
    <message>
        <source>%1 J/mm³</source>
        <translation>%1 J/mm³</translation>
    </message>
    <message>
        <source>%1, extrapolated</source>
        <translation>%1，外推</translation>
    </message>
    <message>
        <source>Held-out levels</source>
        <translation>留出的水平</translation>
    </message>
    <message>
        <source>This requires clips at three or more energy densities, features that depend on them, and any model type except one-class. Enter each class&apos;s energy density in Label, and train again.</source>
        <translation>这需要至少三种能量密度的片段、随之变化的特征，以及单类模型以外的模型。请在“标注”中为每个类别填写能量密度，然后重新训练。</translation>
    </message>
    <message>
        <source>Each level was estimated with all of its clips held out of training. The 95% interval should contain the true value in about 95% of the windows.</source>
        <translation>估计每个水平时，其所有片段都不参与训练。95% 区间应在约 95% 的窗口中包含真值。</translation>
    </message>
    <message>
        <source>Held-out energy density (J/mm³)</source>
        <translation>留出的能量密度 (J/mm³)</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>Median
error</source>
        <translation>中位
误差</translation>
    </message>
    <message>
        <source>Interval
coverage</source>
        <translation>区间
覆盖率</translation>
    </message>
</context>
<context>
    <name>spatter::ExportDialog</name>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Export figure</source>
        <translation>导出图表</translation>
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
        <translation>PNG (600 dpi)</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Data as CSV</source>
        <translation>数据 (CSV)</translation>
    </message>
    <message>
        <source>The panels are too small to read. Enlarge the figure, or export fewer panels.</source>
        <translation>子图太小，无法看清。请放大图形或减少导出的子图。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
</context>
<context>
    <name>spatter::ExposureSplitter</name>
    <message>
        <source>The laser is never on, so there are no layers to find.</source>
        <translation>激光始终未开，因此找不到层。</translation>
    </message>
    <message>
        <source>find layers</source>
        <translation>识别层</translation>
    </message>
</context>
<context>
    <name>spatter::FeatureCharts</name>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Mean features</source>
        <translation>特征均值</translation>
    </message>
    <message>
        <source>Feature importance</source>
        <translation>特征重要性</translation>
    </message>
    <message>
        <source>Mean of each class</source>
        <translation>各类别均值</translation>
    </message>
    <message>
        <source>Importance (%)</source>
        <translation>重要性 (%)</translation>
    </message>
    <message>
        <source>Ring, each from 0° to 360°</source>
        <translation>环（各从 0° 到 360°）</translation>
    </message>
    <message>
        <source>Right of the zone (px)</source>
        <translation>加热区右侧 (px)</translation>
    </message>
    <message>
        <source>Above the zone (px)</source>
        <translation>加热区上方 (px)</translation>
    </message>
    <message>
        <source>Distance (px)</source>
        <translation>距离 (px)</translation>
    </message>
    <message>
        <source>K (px²)</source>
        <translation>K (px²)</translation>
    </message>
    <message>
        <source>%1, %2 spatters</source>
        <translation>%1，%2 个飞溅</translation>
    </message>
    <message>
        <source>K</source>
        <translation>K</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Hull area</source>
        <translation>凸包面积</translation>
    </message>
    <message>
        <source>Relative to the mean of all classes (%)</source>
        <translation>相对所有类别均值 (%)</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
</context>
<context>
    <name>spatter::FeaturePlot</name>
    <message>
        <source>Feature vector</source>
        <translation>特征向量</translation>
    </message>
    <message>
        <source>Ring, each from 0° to 360°</source>
        <translation>环（各从 0° 到 360°）</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>最大 %1</translation>
    </message>
</context>
<context>
    <name>spatter::FigureOptionsForm</name>
    <message>
        <source>Panels</source>
        <translation>子图</translation>
    </message>
    <message>
        <source>Panel title</source>
        <translation>子图标题</translation>
    </message>
    <message>
        <source>x title</source>
        <translation>x 轴标题</translation>
    </message>
    <message>
        <source>x minimum</source>
        <translation>x 最小值</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>x maximum</source>
        <translation>x 最大值</translation>
    </message>
    <message>
        <source>y title</source>
        <translation>y 轴标题</translation>
    </message>
    <message>
        <source>y minimum</source>
        <translation>y 最小值</translation>
    </message>
    <message>
        <source>y maximum</source>
        <translation>y 最大值</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>范围</translation>
    </message>
</context>
<context>
    <name>spatter::FigurePanel</name>
    <message>
        <source>Figure</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Contrasts</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>FANOVA</source>
        <translation>FANOVA</translation>
    </message>
    <message>
        <source>Benchmarks</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Band</source>
        <translation>区间带</translation>
    </message>
    <message>
        <source>Quality column</source>
        <translation>质量列</translation>
    </message>
    <message>
        <source>Sampling each clip&apos;s frames at other thresholds…</source>
        <translation>正在以其他阈值抽样各片段的帧…</translation>
    </message>
    <message>
        <source>The figures show here once the clips are measured.</source>
        <translation>片段测量完成后，图表会显示在这里。</translation>
    </message>
    <message>
        <source>Label clips of two or more groups, and their figures show here.</source>
        <translation>标注两组或更多组的片段后，其图表会显示在这里。</translation>
    </message>
    <message>
        <source>Trajectories</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Tracking each clip&apos;s spatters…</source>
        <translation>正在跟踪各片段的飞溅…</translation>
    </message>
    <message>
        <source>One clip per group, synchronized and at the same contrast. Select another in the list.</source>
        <translation>每组一个片段，同步播放且对比度相同。可在列表中另选。</translation>
    </message>
    <message>
        <source>The computation was stopped. Click the tab to restart it.</source>
        <translation>计算已停止。点击该标签页可重新开始。</translation>
    </message>
    <message>
        <source>Process map</source>
        <translation>工艺图</translation>
    </message>
    <message>
        <source>Sample size</source>
        <translation>样本量</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>Change to detect</source>
        <translation>要检出的变化</translation>
    </message>
    <message>
        <source>Group by power and speed</source>
        <translation>按功率和速度分组</translation>
    </message>
    <message>
        <source>Change:</source>
        <translation>变化：</translation>
    </message>
    <message>
        <source>Classifying each clip…</source>
        <translation>正在对每个片段分类…</translation>
    </message>
</context>
<context>
    <name>spatter::FigureView</name>
    <message>
        <source>Panel %1</source>
        <translation>子图 %1</translation>
    </message>
</context>
<context>
    <name>spatter::FileSavedBar</name>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Show its folder</source>
        <translation>显示文件夹</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>spatter::FrameChunkPlayer</name>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>%1, measurements only</source>
        <translation>%1，仅测量值</translation>
    </message>
</context>
<context>
    <name>spatter::FramePlots</name>
    <message>
        <source>Distance (px)</source>
        <translation>距离 (px)</translation>
    </message>
    <message>
        <source>K (1000 px²)</source>
        <translation>K (1000 px²)</translation>
    </message>
    <message>
        <source>K needs two spatters</source>
        <translation>K 需要两个飞溅</translation>
    </message>
    <message>
        <source>Range in the window</source>
        <translation>窗口内范围</translation>
    </message>
    <message>
        <source>This frame</source>
        <translation>当前帧</translation>
    </message>
    <message>
        <source>For %1, against %2 (log odds)</source>
        <translation>支持 %1，反对 %2（对数几率）</translation>
    </message>
    <message>
        <source>K curve</source>
        <translation>K 曲线</translation>
    </message>
    <message>
        <source>Mean count</source>
        <translation>平均数量</translation>
    </message>
    <message>
        <source>Mean hull (px²)</source>
        <translation>平均凸包 (px²)</translation>
    </message>
    <message>
        <source>Zone radius (px)</source>
        <translation>加热区半径 (px)</translation>
    </message>
    <message>
        <source>Feature vector</source>
        <translation>特征向量</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Ripley&apos;s K</source>
        <translation>Ripley K 函数</translation>
    </message>
    <message>
        <source>%1 values, window %2/%3</source>
        <translation>%1 个值，窗口 %2/%3</translation>
    </message>
    <message>
        <source>There is no prediction for this frame. Go to a frame that follows laser-on frames.</source>
        <translation>此帧没有预测。请移到此前已有出光的帧。</translation>
    </message>
    <message>
        <source>Train or open a model for this camera to see the feature attribution.</source>
        <translation>为此相机训练或打开一个模型，即可查看特征归因。</translation>
    </message>
    <message>
        <source>Feature attribution</source>
        <translation>特征归因</translation>
    </message>
    <message>
        <source>Attribution</source>
        <translation>归因</translation>
    </message>
    <message>
        <source>The area of the diffuse light that adjoins the zone. Poor gas flow enlarges it.</source>
        <translation>紧邻加热区的漫射光面积。气流不足会使其增大。</translation>
    </message>
    <message>
        <source>The brightness that the process adds to the bed, as a percentage of full scale.</source>
        <translation>加工过程给粉床增加的亮度，以满量程的百分比表示。</translation>
    </message>
    <message>
        <source>Plume (px²)</source>
        <translation>羽流 (px²)</translation>
    </message>
    <message>
        <source>Glare (%)</source>
        <translation>眩光 (%)</translation>
    </message>
</context>
<context>
    <name>spatter::HandoverPanel</name>
    <message>
        <source>Period</source>
        <translation>时间段</translation>
    </message>
    <message>
        <source>Since</source>
        <translation>起始时间</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>接班</translation>
    </message>
    <message>
        <source>Last %1 hours</source>
        <translation>最近 %1 小时</translation>
    </message>
    <message>
        <source>Whole build</source>
        <translation>整个打印任务</translation>
    </message>
    <message>
        <source>Handover summary</source>
        <translation>交接班摘要</translation>
    </message>
    <message>
        <source>Records your name as the build&apos;s operator</source>
        <translation>将您记录为此打印任务的操作员</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Operator: %1</source>
        <translation>操作员：%1</translation>
    </message>
</context>
<context>
    <name>spatter::HelpDialog</name>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>No section contains all of these words. Try fewer; the manual is in English.</source>
        <translation>没有同时包含这些词的章节。请减少词语；手册为英文。</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>spatter::JobSettingsForm</name>
    <message>
        <source>Job files</source>
        <translation>任务文件</translation>
    </message>
    <message>
        <source>Optional: .cli, .ilt or .stl</source>
        <translation>可选：.cli、.ilt 或 .stl</translation>
    </message>
    <message>
        <source>Remove the job files</source>
        <translation>移除任务文件</translation>
    </message>
    <message>
        <source>Layer thickness</source>
        <translation>层厚</translation>
    </message>
    <message>
        <source>First layer</source>
        <translation>起始层</translation>
    </message>
    <message>
        <source>Choose job files</source>
        <translation>选择任务文件</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>If the build has already started, enter the machine&apos;s current layer.</source>
        <translation>如果打印已经开始，请输入设备的当前层号。</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>The job files are still being read. Start when their parts are listed.</source>
        <translation>任务文件仍在读取。请在列出零件后再开始。</translation>
    </message>
    <message>
        <source>The job files could not be read. Choose others, or remove them.</source>
        <translation>无法读取任务文件。请选择其他文件或将其移除。</translation>
    </message>
    <message>
        <source>Parts: %1, layers: %2, height: %3 mm</source>
        <translation>零件：%1，层数：%2，高度：%3 mm</translation>
    </message>
    <message>
        <source>Parts: %1, height: %2 mm. Without the layer thickness, the job only names the parts.</source>
        <translation>零件：%1，高度：%2 mm。没有层厚时，任务文件仅提供零件名称。</translation>
    </message>
</context>
<context>
    <name>spatter::LabelReviewPanel</name>
    <message>
        <source>Review queue</source>
        <translation>复核队列</translation>
    </message>
    <message>
        <source>Next range to review</source>
        <translation>下一个待复核区间</translation>
    </message>
    <message>
        <source>Back to the review queue</source>
        <translation>返回复核队列</translation>
    </message>
    <message>
        <source>%1, frames %2 to %3</source>
        <translation>%1，第 %2 至 %3 帧</translation>
    </message>
    <message>
        <source>To review (%1)</source>
        <translation>待复核 (%1)</translation>
    </message>
    <message>
        <source>Train a model to list the ranges that need review.</source>
        <translation>训练模型后即可列出需要复核的区间。</translation>
    </message>
    <message>
        <source>The review starts when all recordings are measured.</source>
        <translation>全部录像测量完成后开始复核。</translation>
    </message>
    <message>
        <source>No labels need review. Add more recordings, or try the model in Monitor.</source>
        <translation>没有需要复核的标签。可添加更多录像，或在“监测”中试用模型。</translation>
    </message>
    <message>
        <source>Confirm the label</source>
        <translation>确认标签</translation>
    </message>
    <message>
        <source>From the confusion matrix</source>
        <translation>来自混淆矩阵</translation>
    </message>
    <message>
        <source>confirm label</source>
        <translation>确认标签</translation>
    </message>
    <message>
        <source>These recordings are no longer in the project.</source>
        <translation>这些录像已不在项目中。</translation>
    </message>
</context>
<context>
    <name>spatter::LabelWorkspace</name>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Clip table</source>
        <translation>片段表</translation>
    </message>
    <message>
        <source>Label your recordings</source>
        <translation>标注您的录像</translation>
    </message>
    <message>
        <source>Add recordings</source>
        <translation>添加录像</translation>
    </message>
    <message>
        <source>Drop videos here, or a table whose columns video and label name them with their classes.</source>
        <translation>将视频拖放到此处，或拖入用 video 和 label 列给出视频及其类别的表格。</translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation>重新训练</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Switch between video and table</source>
        <translation>在视频和表格间切换</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>正在训练</translation>
    </message>
    <message>
        <source>Find layers</source>
        <translation>识别层</translation>
    </message>
    <message>
        <source>Cut this recording into a clip for each specimen of each layer</source>
        <translation>将此录像按每层的每个试样切分为片段</translation>
    </message>
    <message>
        <source>Finding layers</source>
        <translation>正在识别层</translation>
    </message>
    <message>
        <source>Previous recording</source>
        <translation>上一个录像</translation>
    </message>
    <message>
        <source>Next recording</source>
        <translation>下一个录像</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>尚无模型</translation>
    </message>
    <message>
        <source>Model %1, not validated</source>
        <translation>模型 %1，未验证</translation>
    </message>
    <message>
        <source>%1. The labels have changed since.</source>
        <translation>%1。此后标签已更改。</translation>
    </message>
    <message>
        <source>Model %1, %2 balanced accuracy</source>
        <translation>模型 %1，平衡准确率 %2</translation>
    </message>
    <message>
        <source>Held-out prediction</source>
        <translation>留出预测</translation>
    </message>
</context>
<context>
    <name>spatter::LayerNumberBar</name>
    <message>
        <source>Layer number</source>
        <translation>层号</translation>
    </message>
    <message>
        <source>Confirm the layer</source>
        <translation>确认层号</translation>
    </message>
    <message>
        <source>Layers missed before %1, as estimated from the layer time: %2.</source>
        <translation>根据层时间估计，%1 之前的漏检层数：%2。</translation>
    </message>
    <message>
        <source>Which layer did the machine expose last?</source>
        <translation>设备最近曝光的是第几层？</translation>
    </message>
    <message>
        <source>Which number did the last recorded layer have?</source>
        <translation>最后记录的一层是第几层？</translation>
    </message>
</context>
<context>
    <name>spatter::LiveCameraPanel</name>
    <message>
        <source>Camera information</source>
        <translation>相机信息</translation>
    </message>
    <message>
        <source>monitored by another process</source>
        <translation>由另一进程监测</translation>
    </message>
</context>
<context>
    <name>spatter::LiveMonitorStack</name>
    <message>
        <source>The build %1 was interrupted, and is being monitored again. Layers built during the interruption are not counted.</source>
        <translation>打印任务 %1 曾被中断，现已恢复监测。其间打印的层未计入。</translation>
    </message>
    <message>
        <source>The build %1 was interrupted, and is not being monitored. Passwords are never stored: enter them again, and resume it.</source>
        <translation>打印任务 %1 已中断，当前未在监测。密码从不保存：请重新输入密码后继续。</translation>
    </message>
    <message>
        <source>The alarm is marked as false. To review its clip, open a project and mark it again.</source>
        <translation>该报警已标为误报。要复核其片段，请打开项目后再次标记。</translation>
    </message>
    <message>
        <source>The alarm is marked as false, but it has no clip to review.</source>
        <translation>该报警已标为误报，但没有可复核的片段。</translation>
    </message>
    <message>
        <source>Simulating the demo&apos;s build, once</source>
        <translation>正在模拟演示打印任务（仅一次）</translation>
    </message>
    <message>
        <source>Reading the build</source>
        <translation>正在读取打印任务</translation>
    </message>
    <message>
        <source>Another build is being monitored. Stop monitoring it before resuming this one.</source>
        <translation>正在监测另一个打印任务。请先停止其监测，再恢复此任务。</translation>
    </message>
    <message>
        <source>Monitor this job live</source>
        <translation>实时监测此任务</translation>
    </message>
    <message>
        <source>Back to the live build</source>
        <translation>返回实时打印任务</translation>
    </message>
</context>
<context>
    <name>spatter::LiveView</name>
    <message>
        <source>Waiting for the camera…</source>
        <translation>正在等待相机…</translation>
    </message>
</context>
<context>
    <name>spatter::LogPanel</name>
    <message>
        <source>Kind of entry</source>
        <translation>条目类型</translation>
    </message>
    <message>
        <source>Search the log</source>
        <translation>搜索日志</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>The newest %1 are listed. Filter to find older ones.</source>
        <translation>仅列出最新的 %1 条。请通过筛选查找更早的条目。</translation>
    </message>
    <message>
        <source>All entries</source>
        <translation>全部条目</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>No entry matches.</source>
        <translation>没有匹配的条目。</translation>
    </message>
</context>
<context>
    <name>spatter::MainWindow</name>
    <message>
        <source>Monitor</source>
        <translation>监测</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>The live build has an alarm. Ctrl+L shows it.</source>
        <translation>正在监测的打印任务有报警。按 Ctrl+L 查看。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Switch &amp;theme</source>
        <translation>切换主题(&amp;T)</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>语言将在下次启动时更改。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>关于(&amp;A)</translation>
    </message>
    <message>
        <source>About Spatterscope</source>
        <translation>关于 Spatterscope</translation>
    </message>
    <message>
        <source>Screenshot: %1</source>
        <translation>窗口截图：%1</translation>
    </message>
    <message>
        <source>Monitors laser powder bed fusion by its spatter.</source>
        <translation>根据飞溅监测激光粉末床熔融过程。</translation>
    </message>
    <message>
        <source>A video, an image, a directory of images, a model, a project or the directory of a monitored build.</source>
        <translation>视频、图像、图像目录、模型、项目或已监测打印任务的目录。</translation>
    </message>
    <message>
        <source>Open the demo, which uses simulated video.</source>
        <translation>打开使用模拟录像的演示。</translation>
    </message>
    <message>
        <source>Process the inputs, print a summary, save a screenshot of the window and quit.</source>
        <translation>处理输入、输出摘要、保存窗口截图后退出。</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Spatterscope %1 monitors laser powder bed fusion by its spatter.

It is free software under the GNU GPL, version 3 or later, and comes with no warranty.</source>
        <translation>Spatterscope %1 根据飞溅监测激光粉末床熔融过程。

本软件是遵循 GNU GPL 第 3 版或更高版本的自由软件，不提供任何担保。</translation>
    </message>
    <message>
        <source>A build is being monitored. End the monitoring and quit? The machine is not stopped.</source>
        <translation>正在监测打印任务。结束监测并退出？设备不会停止。</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>正在打开项目</translation>
    </message>
    <message>
        <source>Writing the file</source>
        <translation>正在写入文件</translation>
    </message>
</context>
<context>
    <name>spatter::MapPanel</name>
    <message>
        <source>The plate from above</source>
        <translation>基板俯视图</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Click a spot for its frames; scroll to zoom</source>
        <translation>点击某处查看其帧；滚动可缩放</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>俯视图</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> / %1</translation>
    </message>
    <message>
        <source>This build has no map. It ended before it had a reference, or an earlier version monitored it.</source>
        <translation>此打印任务没有分布图。它在获得基准之前已结束，或由早期版本监测。</translation>
    </message>
    <message>
        <source>The map appears once there is a reference and a layer has ended.</source>
        <translation>获得基准且有一层结束后，将显示分布图。</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
</context>
<context>
    <name>spatter::MeasurementLanes</name>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Length (px)</source>
        <translation>长度 (px)</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Confidence (%)</source>
        <translation>置信度 (%)</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>线段</translation>
    </message>
    <message>
        <source>Spatters</source>
        <translation>飞溅</translation>
    </message>
    <message>
        <source>Hull area (px²)</source>
        <translation>凸包面积 (px²)</translation>
    </message>
    <message>
        <source>Out of distribution</source>
        <translation>分布外</translation>
    </message>
</context>
<context>
    <name>spatter::MeasurementSettingsBar</name>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>扇区</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>环</translation>
    </message>
    <message>
        <source>Window, in laser-on frames</source>
        <translation>窗口（出光帧数）</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Threshold (gray level)</source>
        <translation>阈值（灰度）</translation>
    </message>
    <message>
        <source>Whole frame</source>
        <translation>整个画面</translation>
    </message>
    <message>
        <source>Region width</source>
        <translation>区域宽度</translation>
    </message>
    <message>
        <source>Region height</source>
        <translation>区域高度</translation>
    </message>
    <message>
        <source>Longest scan jump</source>
        <translation>最长扫描跳转</translation>
    </message>
    <message>
        <source>Streaks</source>
        <translation>拖影</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>亮点</translation>
    </message>
    <message>
        <source>The calibrated threshold follows the background. Yours is one fixed gray level.</source>
        <translation>标定的阈值随背景变化。您设定的阈值是一个固定灰度。</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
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
        <translation>线段检测区域</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Streaks (suggested)</source>
        <translation>拖影（推荐）</translation>
    </message>
    <message>
        <source>Points (suggested)</source>
        <translation>亮点（推荐）</translation>
    </message>
</context>
<context>
    <name>spatter::MessageBar</name>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>spatter::ModelManager</name>
    <message>
        <source>use version %1</source>
        <translation>使用版本 %1</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>版本 %1</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>良好</translation>
    </message>
    <message>
        <source>Not good</source>
        <translation>不良</translation>
    </message>
    <message>
        <source>%1: expect %2</source>
        <translation>%1：预计为%2</translation>
    </message>
    <message>
        <source>Expect %1</source>
        <translation>预计为%1</translation>
    </message>
    <message>
        <source>Training has failed. %1</source>
        <translation>训练失败。%1</translation>
    </message>
</context>
<context>
    <name>spatter::ModelTableButton</name>
    <message>
        <source>Export table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>Features of each window…</source>
        <translation>每个窗口的特征…</translation>
    </message>
    <message>
        <source>A recording of this model is no longer in the project. Train again to export the features.</source>
        <translation>该模型的某段录像已不在项目中。请重新训练后再导出特征。</translation>
    </message>
    <message>
        <source>Held-out predictions…</source>
        <translation>留出预测…</translation>
    </message>
</context>
<context>
    <name>spatter::ModelVersionPanel</name>
    <message>
        <source>Model versions</source>
        <translation>模型版本</translation>
    </message>
    <message>
        <source>Use this one</source>
        <translation>使用此版本</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Delete this version</source>
        <translation>删除此版本</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Each training adds a version here.</source>
        <translation>每次训练都会在这里添加一个版本。</translation>
    </message>
    <message>
        <source>Export model</source>
        <translation>导出模型</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>stale</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>confounded</source>
        <translation>存在混杂</translation>
    </message>
    <message>
        <source>Go back to version %1</source>
        <translation>退回到版本 %1</translation>
    </message>
    <message>
        <source>Delete version %1 permanently?</source>
        <translation>永久删除版本 %1？</translation>
    </message>
</context>
<context>
    <name>spatter::MonitorWorkspace</name>
    <message>
        <source>Open &amp;video…</source>
        <translation>打开视频(&amp;V)…</translation>
    </message>
    <message>
        <source>Open &amp;model…</source>
        <translation>打开模型(&amp;M)…</translation>
    </message>
    <message>
        <source>Opening and calibrating</source>
        <translation>正在打开并标定</translation>
    </message>
    <message>
        <source>Open a video or a model</source>
        <translation>打开视频或模型</translation>
    </message>
    <message>
        <source>Set the capture &amp;rate…</source>
        <translation>设置拍摄帧率(&amp;C)…</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>正在训练</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在测量</translation>
    </message>
    <message>
        <source>Capture rate</source>
        <translation>拍摄帧率</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>无模型</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 位</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>%1: %2 windows</source>
        <translation>%1：%2 个窗口</translation>
    </message>
    <message>
        <source>Frame %1: %2 (%3)</source>
        <translation>第 %1 帧：%2（%3）</translation>
    </message>
    <message>
        <source>Open image &amp;folder…</source>
        <translation>打开图像文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Monitor a &amp;live build…</source>
        <translation>实时监测打印任务(&amp;L)…</translation>
    </message>
    <message>
        <source>Open a monitored &amp;build…</source>
        <translation>打开已监测的打印任务(&amp;B)…</translation>
    </message>
    <message>
        <source>Monitor spatter</source>
        <translation>监测飞溅</translation>
    </message>
    <message>
        <source>Point a camera at a build. Or open a recording, an image or a folder of images, or drop one here. Calibration is automatic.</source>
        <translation>将相机对准打印过程。也可打开录像、图像或图像文件夹，或将其拖放到此处。标定自动完成。</translation>
    </message>
    <message>
        <source>Capture rate in frames per second, or 0 for the rate stored in the file</source>
        <translation>拍摄时的每秒帧数；填 0 则使用文件自身的帧率</translation>
    </message>
    <message>
        <source>Model: %1, from simulated video</source>
        <translation>模型：%1，来自模拟录像</translation>
    </message>
    <message>
        <source>Camera rig…</source>
        <translation>相机配置…</translation>
    </message>
</context>
<context>
    <name>spatter::MqttSettingsForm</name>
    <message>
        <source>Publish to the plant over MQTT</source>
        <translation>通过 MQTT 发布到工厂系统</translation>
    </message>
    <message>
        <source>Broker address</source>
        <translation>代理服务器地址</translation>
    </message>
    <message>
        <source>Broker user</source>
        <translation>代理服务器用户</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Broker password</source>
        <translation>代理服务器密码</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Machine name</source>
        <translation>设备名称</translation>
    </message>
    <message>
        <source>Broker</source>
        <translation>代理服务器</translation>
    </message>
    <message>
        <source>Login</source>
        <translation>登录</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Published messages are advisory, not a safety interlock.</source>
        <translation>发布的消息仅供参考，不是安全联锁。</translation>
    </message>
</context>
<context>
    <name>spatter::OperatorPanel</name>
    <message>
        <source>Alarms or log</source>
        <translation>报警或日志</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Handover</source>
        <translation>交接班</translation>
    </message>
    <message>
        <source>Note for the log</source>
        <translation>日志备注</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>您的姓名</translation>
    </message>
    <message>
        <source>Recorded with your acknowledgments, notes and edits</source>
        <translation>随您的确认、备注和编辑一同记录</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Alarms (%1 open)</source>
        <translation>报警（%1 条未确认）</translation>
    </message>
</context>
<context>
    <name>spatter::OverlayBar</name>
    <message>
        <source>Shade cells by</source>
        <translation>单元格着色依据</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>加热区</translation>
    </message>
    <message>
        <source>The laser-heated zone</source>
        <translation>激光加热区</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Polar cells around the zone</source>
        <translation>加热区周围的极坐标单元格</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>线段</translation>
    </message>
    <message>
        <source>Centroids</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>The spatters</source>
        <translation>飞溅</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>凸包</translation>
    </message>
    <message>
        <source>The spatters&apos; convex hull</source>
        <translation>飞溅的凸包</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>Hot pixels, burnt-in text and fixed reflections</source>
        <translation>热像素、叠加文字和固定反光</translation>
    </message>
    <message>
        <source>Brighten faint spatter</source>
        <translation>增亮微弱飞溅</translation>
    </message>
    <message>
        <source>Fit the frame</source>
        <translation>适应画面</translation>
    </message>
    <message>
        <source>Zoom into the video</source>
        <translation>放大视频</translation>
    </message>
    <message>
        <source>Zoom out of the video</source>
        <translation>缩小视频</translation>
    </message>
    <message>
        <source>Trajectories</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>The trajectory of each spatter</source>
        <translation>每个飞溅的轨迹</translation>
    </message>
    <message>
        <source>Attribution</source>
        <translation>归因</translation>
    </message>
    <message>
        <source>The image regions that contributed to the prediction</source>
        <translation>对预测有贡献的图像区域</translation>
    </message>
    <message>
        <source>The edges of the streaks. Dotted edges are not spatter.</source>
        <translation>拖影的边缘。点线边缘不是飞溅。</translation>
    </message>
    <message>
        <source>Landings</source>
        <translation>落点</translation>
    </message>
    <message>
        <source>Glowing drops that have come to rest on the bed</source>
        <translation>落在粉末床上的发光熔滴</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>The build plate&apos;s coordinates in mm</source>
        <translation>基板坐标（mm）</translation>
    </message>
</context>
<context>
    <name>spatter::OverlayPage</name>
    <message>
        <source>First build</source>
        <translation>第一个打印任务</translation>
    </message>
    <message>
        <source>Second build</source>
        <translation>第二个打印任务</translation>
    </message>
    <message>
        <source>against</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>An overlay needs two stored builds.</source>
        <translation>叠加需要两个已存储的打印任务。</translation>
    </message>
    <message>
        <source>Means of the hatch in each layer. They also depend on the parts&apos; positions, and on the camera&apos;s exposure and focus.</source>
        <translation>每层填充扫描的均值。它们还取决于零件的位置以及相机的曝光和对焦。</translation>
    </message>
    <message>
        <source>These builds were measured differently (%1 and %2), so their levels cannot be compared.</source>
        <translation>这两个打印任务的测量方式不同（%1 和 %2），因此其数值不可比较。</translation>
    </message>
</context>
<context>
    <name>spatter::PartLayerGrid</name>
    <message>
        <source>Visible parts</source>
        <translation>显示的零件</translation>
    </message>
    <message>
        <source>Parts by layer</source>
        <translation>各层零件</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>零件 %1</translation>
    </message>
    <message>
        <source>Energy deviation</source>
        <translation>能量偏差</translation>
    </message>
    <message>
        <source>Each layer appears here once the reference is known.</source>
        <translation>获得基准后，每一层都会显示在此处。</translation>
    </message>
    <message>
        <source>No deviations are stored for this build.</source>
        <translation>此打印任务未保存偏差数据。</translation>
    </message>
    <message>
        <source>All %1 parts</source>
        <translation>全部 %1 个零件</translation>
    </message>
</context>
<context>
    <name>spatter::PlateDialog</name>
    <message>
        <source>The view is mirrored</source>
        <translation>视图为镜像</translation>
    </message>
    <message>
        <source>Calibrate the build plate</source>
        <translation>标定基板</translation>
    </message>
    <message>
        <source>The camera looks through a mirror, or flips its image</source>
        <translation>相机通过反射镜观察，或翻转了图像</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Known points</source>
        <translation>已知点</translation>
    </message>
    <message>
        <source>Click four or more points at the height of the powder bed, such as the plate&apos;s corners or bolts. Type each one&apos;s position in the machine&apos;s coordinates.</source>
        <translation>请点击粉末床高度上的四个或更多点，例如基板的角或螺栓，并输入各点的机器坐标。</translation>
    </message>
    <message>
        <source>Brighten</source>
        <translation>增亮</translation>
    </message>
    <message>
        <source>Other image…</source>
        <translation>其他图像…</translation>
    </message>
    <message>
        <source>Use a lit photograph from this camera</source>
        <translation>使用此相机在有照明时拍摄的照片</translation>
    </message>
    <message>
        <source>The wheel zooms, and dragging pans.</source>
        <translation>滚轮缩放，拖动平移。</translation>
    </message>
    <message>
        <source>Add a point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Remove the selected point</source>
        <translation>移除所选点</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>全部移除</translation>
    </message>
    <message>
        <source>Load a table…</source>
        <translation>加载表格…</translation>
    </message>
    <message>
        <source>A CSV file with the columns x, y, x_mm and y_mm</source>
        <translation>包含 x、y、x_mm 和 y_mm 列的 CSV 文件</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>表格 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Type the missing coordinates.</source>
        <translation>请输入缺少的坐标。</translation>
    </message>
    <message>
        <source>%1 of at least %2 points</source>
        <translation>已有 %1 个点，至少需要 %2 个</translation>
    </message>
    <message>
        <source>Scale: %1 mm per pixel.</source>
        <translation>比例尺：每像素 %1 mm。</translation>
    </message>
    <message>
        <source>Residual: %1 mm (RMS).</source>
        <translation>残差：%1 mm（均方根）。</translation>
    </message>
    <message>
        <source>Four points always fit exactly; add a fifth to see the residual.</source>
        <translation>四个点总能精确拟合；添加第五个点可查看残差。</translation>
    </message>
    <message>
        <source>Complete at least %1 points, or remove all.</source>
        <translation>请至少填完 %1 个点，或全部移除。</translation>
    </message>
</context>
<context>
    <name>spatter::PlatePointTable</name>
    <message>
        <source>Plate points</source>
        <translation>基板点</translation>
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
        <translation>残差</translation>
    </message>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%1 of point %2 must be a number, not &quot;%3&quot;.</source>
        <translation>点 %2 的 %1 必须是数字，而不是“%3”。</translation>
    </message>
</context>
<context>
    <name>spatter::PlaybackControls</name>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>One frame back</source>
        <translation>后退一帧</translation>
    </message>
    <message>
        <source>One frame forward</source>
        <translation>前进一帧</translation>
    </message>
    <message>
        <source>Ten frames back</source>
        <translation>后退十帧</translation>
    </message>
    <message>
        <source>Ten frames forward</source>
        <translation>前进十帧</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>跳到开头</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>跳到末尾</translation>
    </message>
    <message>
        <source>Play backwards, then faster</source>
        <translation>倒放，再按加速</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play, then faster</source>
        <translation>播放，再按加速</translation>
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
        <translation>第 %1 帧</translation>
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
        <translation>新建项目(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Recent projects</source>
        <translation>最近的项目(&amp;R)</translation>
    </message>
    <message>
        <source>Open the &amp;demo</source>
        <translation>打开演示(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Add recordings…</source>
        <translation>添加录像(&amp;A)…</translation>
    </message>
    <message>
        <source>Add a fo&amp;lder…</source>
        <translation>添加文件夹(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Import clip table…</source>
        <translation>导入片段表(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export clip table…</source>
        <translation>导出片段表(&amp;E)…</translation>
    </message>
    <message>
        <source>Relin&amp;k missing recordings…</source>
        <translation>重新链接缺失的录像(&amp;K)…</translation>
    </message>
    <message>
        <source>Open from the &amp;project…</source>
        <translation>从项目中打开(&amp;P)…</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt)</source>
        <translation>表格 (*.csv *.tsv *.txt)</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>录像</translation>
    </message>
    <message>
        <source>A project keeps your recordings&apos; labels and models, and saves each change as you make it.</source>
        <translation>项目保存录像的标签和模型，每次更改都会即时保存。</translation>
    </message>
    <message>
        <source>Open the factorial demo</source>
        <translation>打开析因演示</translation>
    </message>
</context>
<context>
    <name>spatter::ProjectDocument</name>
    <message>
        <source>Add a false alarm&apos;s clip</source>
        <translation>添加误报片段</translation>
    </message>
    <message>
        <source>add files</source>
        <translation>添加文件</translation>
    </message>
    <message>
        <source>%1: None of the missing recordings is in this folder or below it.</source>
        <translation>%1：此文件夹及其子文件夹中没有任何缺失的录像。</translation>
    </message>
    <message>
        <source>relink</source>
        <translation>重新链接</translation>
    </message>
    <message>
        <source>edit the camera rig</source>
        <translation>编辑相机配置</translation>
    </message>
    <message>
        <source>add a build</source>
        <translation>添加打印任务</translation>
    </message>
</context>
<context>
    <name>spatter::QualityDocument</name>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
</context>
<context>
    <name>spatter::QualityExportMenu</name>
    <message>
        <source>Part report…</source>
        <translation>零件报告…</translation>
    </message>
    <message>
        <source>Findings as CSV…</source>
        <translation>发现项导出为 CSV…</translation>
    </message>
    <message>
        <source>Parts as CSV…</source>
        <translation>零件导出为 CSV…</translation>
    </message>
    <message>
        <source>Volume of the build…</source>
        <translation>打印任务的体数据…</translation>
    </message>
    <message>
        <source>Volume of the selected part…</source>
        <translation>所选零件的体数据…</translation>
    </message>
    <message>
        <source>A report on the selected part that shows nothing of the others</source>
        <translation>仅含所选零件、不涉及其他零件的报告</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
    <message>
        <source>No job states the layer thickness. Enter it in mm:</source>
        <translation>没有任务文件给出层厚。请输入层厚（mm）：</translation>
    </message>
    <message>
        <source>NRRD volumes (*.nrrd)</source>
        <translation>NRRD 体数据 (*.nrrd)</translation>
    </message>
    <message>
        <source>Reports (*.pdf *.html)</source>
        <translation>报告 (*.pdf *.html)</translation>
    </message>
</context>
<context>
    <name>spatter::QualityPage</name>
    <message>
        <source>Frames of the spot</source>
        <translation>该位置的帧</translation>
    </message>
    <message>
        <source>Select all parts</source>
        <translation>选择所有零件</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Close the frames</source>
        <translation>关闭帧</translation>
    </message>
    <message>
        <source>Reading the build</source>
        <translation>正在读取打印任务</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Up to layer %1 so far</source>
        <translation>目前到第 %1 层</translation>
    </message>
    <message>
        <source>Advice on where to inspect; it certifies no part</source>
        <translation>仅建议检查位置，不对零件作合格认证</translation>
    </message>
    <message>
        <source>In pixels: the camera rig has no plate calibration</source>
        <translation>单位为像素：相机配置没有基板标定</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>第 %1 层</translation>
    </message>
    <message>
        <source>The frames at %1 have expired with the disk budget, or were not stored. The map is kept.</source>
        <translation>%1 处的帧已因磁盘配额被删除，或未曾存储。分布图仍会保留。</translation>
    </message>
</context>
<context>
    <name>spatter::RangeEditor</name>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Label with class 1 to 9</source>
        <translation>标注为类别 1 至 9</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>move or resize label</source>
        <translation>移动或调整标签</translation>
    </message>
    <message>
        <source>Mark the first frame</source>
        <translation>标记首帧</translation>
    </message>
    <message>
        <source>Mark in</source>
        <translation>入点</translation>
    </message>
    <message>
        <source>Mark the last frame</source>
        <translation>标记末帧</translation>
    </message>
    <message>
        <source>Mark out</source>
        <translation>出点</translation>
    </message>
    <message>
        <source>Clear the marks</source>
        <translation>清除标记</translation>
    </message>
    <message>
        <source>Unmark</source>
        <translation>清除标记</translation>
    </message>
    <message>
        <source>Split the range here</source>
        <translation>在此拆分区间</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>split label</source>
        <translation>拆分标签</translation>
    </message>
    <message>
        <source>Delete the label</source>
        <translation>删除标签</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>delete label</source>
        <translation>删除标签</translation>
    </message>
    <message>
        <source>Start the range here</source>
        <translation>区间从此开始</translation>
    </message>
    <message>
        <source>End the range here</source>
        <translation>区间到此结束</translation>
    </message>
    <message>
        <source>label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>resize label</source>
        <translation>调整标签</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>To the previous range</source>
        <translation>上一个区间</translation>
    </message>
    <message>
        <source>To the next range</source>
        <translation>下一个区间</translation>
    </message>
</context>
<context>
    <name>spatter::RangeLane</name>
    <message>
        <source>upper limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>lower limit</source>
        <translation>下限</translation>
    </message>
</context>
<context>
    <name>spatter::RecordingListPanel</name>
    <message>
        <source>Recordings</source>
        <translation>录像</translation>
    </message>
    <message>
        <source>Remove from the project</source>
        <translation>从项目中移除</translation>
    </message>
    <message>
        <source>Resume measuring</source>
        <translation>继续测量</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在查找</translation>
    </message>
    <message>
        <source>Measuring</source>
        <translation>正在测量</translation>
    </message>
    <message>
        <source>unusable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Waiting to be measured</source>
        <translation>等待测量</translation>
    </message>
    <message>
        <source>remove recordings</source>
        <translation>移除录像</translation>
    </message>
    <message>
        <source>Camera rig</source>
        <translation>相机配置</translation>
    </message>
    <message>
        <source>Camera rig: %1</source>
        <translation>相机配置：%1</translation>
    </message>
    <message>
        <source>Edit the camera rig…</source>
        <translation>编辑相机配置…</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>移至 %1</translation>
    </message>
    <message>
        <source>Move to a new rig…</source>
        <translation>移至新配置…</translation>
    </message>
    <message>
        <source>New camera rig</source>
        <translation>新建相机配置</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>move to another camera rig</source>
        <translation>移至其他相机配置</translation>
    </message>
</context>
<context>
    <name>spatter::RecordingRig</name>
    <message>
        <source>Train or open a model to classify the melting state.</source>
        <translation>训练或打开模型以判定熔化状态。</translation>
    </message>
    <message>
        <source>The model belongs to the camera rig &quot;%1&quot;, and this recording to &quot;%2&quot;.</source>
        <translation>该模型属于相机配置“%1”，而此录像属于“%2”。</translation>
    </message>
    <message>
        <source>Applies to all of this rig&apos;s recordings in the project.</source>
        <translation>适用于项目中此配置的所有录像。</translation>
    </message>
    <message>
        <source>Saved beside the recording, where every command finds it.</source>
        <translation>保存在录像旁，所有命令都会使用。</translation>
    </message>
</context>
<context>
    <name>spatter::ReferenceLibraryPage</name>
    <message>
        <source>Reference library</source>
        <translation>基准库</translation>
    </message>
    <message>
        <source>From the build</source>
        <translation>来源任务</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>已开始</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Parameter set</source>
        <translation>参数集</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>The library is empty. Under Builds, select a good build and store its reference.</source>
        <translation>基准库为空。请在“打印任务”中选择一个良好的任务并存入其基准。</translation>
    </message>
    <message>
        <source>The setup page offers these references for a build of the same machine and material.</source>
        <translation>设置页面会为设备和材料相同的打印任务提供这些基准。</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>Remove the reference &quot;%1&quot; from the library?</source>
        <translation>从基准库中移除基准“%1”？</translation>
    </message>
</context>
<context>
    <name>spatter::RegionEditor</name>
    <message>
        <source>Parts and masks</source>
        <translation>零件和屏蔽区</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>屏蔽区</translation>
    </message>
    <message>
        <source>Unmasked</source>
        <translation>取消屏蔽</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
</context>
<context>
    <name>spatter::RigDialog</name>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Not calibrated yet</source>
        <translation>尚未标定</translation>
    </message>
    <message>
        <source>Camera rig</source>
        <translation>相机配置</translation>
    </message>
    <message>
        <source>What to draw</source>
        <translation>绘制内容</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>屏蔽区</translation>
    </message>
    <message>
        <source>Automatic masks</source>
        <translation>自动屏蔽区</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Drag over a lamp or a reflection to ignore it.</source>
        <translation>框选灯光或反光即可将其忽略。</translation>
    </message>
    <message>
        <source>Click an automatic mask, or drag around several, to undo them.</source>
        <translation>点击自动屏蔽区，或框选多个，即可取消。</translation>
    </message>
    <message>
        <source>Drag around the area to measure.</source>
        <translation>框选要测量的区域。</translation>
    </message>
    <message>
        <source>Remove the selected region</source>
        <translation>移除所选区域</translation>
    </message>
    <message>
        <source>Binary image</source>
        <translation>二值图像</translation>
    </message>
    <message>
        <source>Show the pixels that count as heated zone or spatter in white</source>
        <translation>以白色显示计为加热区或飞溅的像素</translation>
    </message>
    <message>
        <source>Brighten</source>
        <translation>增亮</translation>
    </message>
    <message>
        <source>Camera rigs (*%1)</source>
        <translation>相机配置 (*%1)</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Import a camera rig</source>
        <translation>导入相机配置</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Write a rig file, for other recordings or for --rig on the command line</source>
        <translation>写入配置文件，用于其他录像或命令行的 --rig</translation>
    </message>
    <message>
        <source>Export the camera rig</source>
        <translation>导出相机配置</translation>
    </message>
    <message>
        <source>Zones: %1</source>
        <translation>加热区：%1</translation>
    </message>
    <message>
        <source>Spatters: %1</source>
        <translation>飞溅：%1</translation>
    </message>
    <message>
        <source>Segments: %1</source>
        <translation>线段：%1</translation>
    </message>
    <message>
        <source>Too many blobs. Raise the threshold.</source>
        <translation>亮斑过多。请提高阈值。</translation>
    </message>
</context>
<context>
    <name>spatter::RigForm</name>
    <message>
        <source>Rig name</source>
        <translation>配置名称</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Spatter threshold</source>
        <translation>飞溅阈值</translation>
    </message>
    <message>
        <source>Minimum spatter area</source>
        <translation>最小飞溅面积</translation>
    </message>
    <message>
        <source>Maximum spatter area</source>
        <translation>最大飞溅面积</translation>
    </message>
    <message>
        <source>Scale (mm per pixel)</source>
        <translation>比例尺（mm/像素）</translation>
    </message>
    <message>
        <source>mm per pixel</source>
        <translation>mm/像素</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source> px</source>
        <translation> px</translation>
    </message>
    <message>
        <source>Measure…</source>
        <translation>测量…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>How far a spatter rises above its surroundings, as a fraction of full scale.</source>
        <translation>飞溅高出其周围的程度，以满量程的比例表示。</translation>
    </message>
    <message>
        <source>Spatter area</source>
        <translation>飞溅面积</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>比例尺</translation>
    </message>
    <message>
        <source>The scale must be a number in mm per pixel, not &quot;%1&quot;.</source>
        <translation>比例尺必须是以 mm/像素为单位的数字，而不是“%1”。</translation>
    </message>
    <message>
        <source>Calibrate…</source>
        <translation>标定…</translation>
    </message>
    <message>
        <source>Map the frame to the machine&apos;s coordinates, for job files and positions in mm</source>
        <translation>将图像映射到机器坐标，用于作业文件和以 mm 表示的位置</translation>
    </message>
    <message>
        <source>Build plate</source>
        <translation>基板</translation>
    </message>
    <message>
        <source>Calibrated with %1 points</source>
        <translation>已用 %1 个点标定</translation>
    </message>
    <message>
        <source>No calibration</source>
        <translation>未标定</translation>
    </message>
    <message>
        <source>%1, from the plate</source>
        <translation>%1，来自基板</translation>
    </message>
</context>
<context>
    <name>spatter::RigPreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>spatter::ScaleDialog</name>
    <message>
        <source>Scale (mm per pixel)</source>
        <translation>比例尺（mm/像素）</translation>
    </message>
    <message>
        <source>Set the scale</source>
        <translation>设置比例尺</translation>
    </message>
    <message>
        <source>empty for pixels</source>
        <translation>留空则用像素</translation>
    </message>
    <message>
        <source>No chessboard was found. It needs at least 4 × 4 squares, all in view.</source>
        <translation>未找到棋盘格。至少需要 4 × 4 个方格，且全部在视野内。</translation>
    </message>
    <message>
        <source>Type the scale, or click two points whose distance you know. The wheel zooms.</source>
        <translation>输入比例尺，或点击距离已知的两点。滚轮可缩放。</translation>
    </message>
    <message>
        <source>A square&apos;s side is %1 px.</source>
        <translation>方格边长为 %1 px。</translation>
    </message>
    <message>
        <source>The sides differ by up to %1, so the board does not face the camera, and one scale fits only roughly.</source>
        <translation>边长相差最多 %1，说明棋盘未正对相机，单一比例尺只是近似。</translation>
    </message>
    <message>
        <source>Click the second point.</source>
        <translation>请点击第二个点。</translation>
    </message>
    <message>
        <source>The points are %1 px apart.</source>
        <translation>两点相距 %1 px。</translation>
    </message>
    <message>
        <source>Actual length (mm)</source>
        <translation>实际长度 (mm)</translation>
    </message>
    <message>
        <source>Other image…</source>
        <translation>其他图像…</translation>
    </message>
    <message>
        <source>Chessboard image…</source>
        <translation>棋盘格图像…</translation>
    </message>
    <message>
        <source>The scale must be empty or a number from 0.000001 to 1000 mm per pixel, not &quot;%1&quot;.</source>
        <translation>比例尺须留空或为 0.000001 至 1000 mm/像素之间的数，而不是“%1”。</translation>
    </message>
</context>
<context>
    <name>spatter::SensitivityDialog</name>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>False alarms against delay</source>
        <translation>误报与延迟</translation>
    </message>
    <message>
        <source>Delay at %1%
more spatter</source>
        <translation>飞溅增多 %1%
时的延迟</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>正在重放</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 (now)</source>
        <translation>%1（当前）</translation>
    </message>
    <message>
        <source>too little lasing</source>
        <translation>出光太少</translation>
    </message>
    <message>
        <source>False or
unacknowledged</source>
        <translation>误报或
未确认</translation>
    </message>
    <message>
        <source>Results of each sensitivity for this build</source>
        <translation>各灵敏度对此打印任务的结果</translation>
    </message>
    <message>
        <source>not detected in %1 s</source>
        <translation>%1 s 内未检出</translation>
    </message>
    <message>
        <source>Based on %1 of lasing. Delays are in lasing time, with only a spatter increase injected into this build&apos;s measurements. A real fault that also changes the zone or the spread is detected sooner. Your selection also applies to later builds.</source>
        <translation>基于 %1 的出光时间。延迟按出光时间计，仅向此打印任务的测量数据注入了飞溅增量。同时改变加热区或散布范围的真实故障会更早被检出。您的选择也适用于之后的打印任务。</translation>
    </message>
</context>
<context>
    <name>spatter::SetupChecksPanel</name>
    <message>
        <source>Signal</source>
        <translation>信号</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>对焦</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>%1 check</source>
        <translation>%1检查</translation>
    </message>
    <message>
        <source>Choose a camera.</source>
        <translation>请选择相机。</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>声音</translation>
    </message>
    <message>
        <source>Test the sound</source>
        <translation>测试声音</translation>
    </message>
    <message>
        <source>An audio device is available. Test that you can hear it.</source>
        <translation>音频设备可用。请测试能否听到声音。</translation>
    </message>
    <message>
        <source>Alarms make no sound. %1</source>
        <translation>报警没有声音。%1</translation>
    </message>
</context>
<context>
    <name>spatter::SetupPage</name>
    <message>
        <source>Press Connect to see the stream.</source>
        <translation>点击“连接”查看视频流。</translation>
    </message>
    <message>
        <source>Part name</source>
        <translation>零件名称</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Past builds…</source>
        <translation>历史打印任务…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>正在打开</translation>
    </message>
    <message>
        <source>Creating the reference</source>
        <translation>正在生成基准</translation>
    </message>
    <message>
        <source>Resume a build</source>
        <translation>继续打印任务</translation>
    </message>
    <message>
        <source>Monitor a build</source>
        <translation>监测打印任务</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Choose a camera at the right. The simulator needs none.</source>
        <translation>请在右侧选择相机。模拟器无需相机。</translation>
    </message>
    <message>
        <source>Camera rig…</source>
        <translation>相机配置…</translation>
    </message>
    <message>
        <source>Remove the selected part</source>
        <translation>移除所选零件</translation>
    </message>
    <message>
        <source>%1 It is not applied.</source>
        <translation>%1 未应用该配置。</translation>
    </message>
    <message>
        <source>Saved for this source. A stored reference or model takes the masks, and keeps its other settings.</source>
        <translation>为此视频源保存。已存储的基准或模型会采用屏蔽区，其余设置保持不变。</translation>
    </message>
    <message>
        <source>Drag around a part, and type its name. Other parts get letters in scan order.</source>
        <translation>拖动框选零件并输入其名称。其他零件按扫描顺序以字母命名。</translation>
    </message>
    <message>
        <source>Masks, crop, threshold, size limits, scale and the build plate</source>
        <translation>遮罩、裁剪、阈值、尺寸限制、比例和基板</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>打印任务</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
</context>
<context>
    <name>spatter::ShortcutsDialog</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>The wheel zooms the video and the timeline. Drag the video to pan; Shift and the wheel scroll the timeline.</source>
        <translation>滚轮可缩放视频和时间轴。拖动可平移视频；Shift 加滚轮可滚动时间轴。</translation>
    </message>
</context>
<context>
    <name>spatter::SideViewPanel</name>
    <message>
        <source>From the front</source>
        <translation>正视图</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>侧视图</translation>
    </message>
    <message>
        <source>All parts, from the front and the side</source>
        <translation>所有零件的正视图和侧视图</translation>
    </message>
    <message>
        <source>%1, from the front and the side</source>
        <translation>%1 的正视图和侧视图</translation>
    </message>
</context>
<context>
    <name>spatter::SimulatorBar</name>
    <message>
        <source>Simulated energy density</source>
        <translation>模拟能量密度</translation>
    </message>
    <message>
        <source>Simulated fault</source>
        <translation>模拟故障</translation>
    </message>
    <message>
        <source>No fault</source>
        <translation>无故障</translation>
    </message>
    <message>
        <source>Sooty window</source>
        <translation>观察窗积灰</translation>
    </message>
    <message>
        <source>Longer exposure</source>
        <translation>曝光延长</translation>
    </message>
    <message>
        <source>Out of focus</source>
        <translation>失焦</translation>
    </message>
    <message>
        <source>Camera moved</source>
        <translation>相机移位</translation>
    </message>
    <message>
        <source>Second laser</source>
        <translation>第二束激光</translation>
    </message>
    <message>
        <source>Unplugged</source>
        <translation>线缆拔出</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>%1 J/mm³</source>
        <translation>%1 J/mm³</translation>
    </message>
    <message>
        <source>Frozen image</source>
        <translation>画面冻结</translation>
    </message>
    <message>
        <source>Simulated gas flow</source>
        <translation>模拟气流</translation>
    </message>
    <message>
        <source>Scope of the simulated energy and gas flow</source>
        <translation>模拟能量和气流的作用范围</translation>
    </message>
    <message>
        <source>Whole build</source>
        <translation>整个打印任务</translation>
    </message>
    <message>
        <source>One part</source>
        <translation>单个零件</translation>
    </message>
    <message>
        <source>One laser</source>
        <translation>单束激光</translation>
    </message>
    <message>
        <source>Gas flow</source>
        <translation>气流</translation>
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
        <translation>距离 (px)</translation>
    </message>
    <message>
        <source>Length (px)</source>
        <translation>长度 (px)</translation>
    </message>
    <message>
        <source>K (1000 px²)</source>
        <translation>K (1000 px²)</translation>
    </message>
    <message>
        <source>Waiting for spatter</source>
        <translation>等待飞溅</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>基准</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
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
        <translation>等待基准</translation>
    </message>
    <message>
        <source>Excess (σ)</source>
        <translation>超出量 (σ)</translation>
    </message>
    <message>
        <source>Curve against the reference</source>
        <translation>曲线与基准对比</translation>
    </message>
    <message>
        <source>Polar map against the reference</source>
        <translation>极坐标图与基准对比</translation>
    </message>
</context>
<context>
    <name>spatter::StateBanner</name>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Damaged frame</source>
        <translation>帧已损坏</translation>
    </message>
    <message>
        <source>It cannot be decoded</source>
        <translation>无法解码</translation>
    </message>
    <message>
        <source>More than %1 bright blobs</source>
        <translation>亮斑超过 %1 个</translation>
    </message>
    <message>
        <source>If they are noise, raise the threshold.</source>
        <translation>若是噪声，请提高阈值。</translation>
    </message>
    <message>
        <source>Laser off</source>
        <translation>激光关闭</translation>
    </message>
    <message>
        <source>No heated zone in this frame</source>
        <translation>此帧中没有加热区</translation>
    </message>
    <message>
        <source>Laser on</source>
        <translation>激光开启</translation>
    </message>
    <message>
        <source>Collecting frames: %1 of %2</source>
        <translation>正在采集帧：%1/%2</translation>
    </message>
    <message>
        <source>%1% confidence</source>
        <translation>置信度 %1%</translation>
    </message>
    <message>
        <source>%1 J/mm³ (%2 to %3)</source>
        <translation>%1 J/mm³（%2 至 %3）</translation>
    </message>
    <message>
        <source>No zone</source>
        <translation>无加热区</translation>
    </message>
    <message>
        <source>The threshold leaves no heated zone</source>
        <translation>该阈值下没有加热区</translation>
    </message>
    <message>
        <source>Change the threshold, or tick Auto.</source>
        <translation>请更改阈值，或勾选“自动”。</translation>
    </message>
    <message>
        <source>Too many blobs</source>
        <translation>亮斑过多</translation>
    </message>
    <message>
        <source>Not classified</source>
        <translation>未分类</translation>
    </message>
    <message>
        <source>Out of distribution</source>
        <translation>分布外</translation>
    </message>
    <message>
        <source>Unlike any training clip</source>
        <translation>与任何训练片段都不相似</translation>
    </message>
    <message>
        <source>Label similar recordings and train again.</source>
        <translation>请标注类似录像并重新训练。</translation>
    </message>
    <message>
        <source>Externally lit</source>
        <translation>外部光照</translation>
    </message>
    <message>
        <source>A flash or the recoater lights this frame, so it is not measured</source>
        <translation>闪光灯或铺粉器照亮了此帧，因此不进行测量</translation>
    </message>
    <message>
        <source>The selected laser has no heated zone in this frame</source>
        <translation>所选激光器在此帧中没有加热区</translation>
    </message>
</context>
<context>
    <name>spatter::StateLane</name>
    <message>
        <source>Dismissed</source>
        <translation>已排除</translation>
    </message>
</context>
<context>
    <name>spatter::StatusPanel</name>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
</context>
<context>
    <name>spatter::StorageSettingsForm</name>
    <message>
        <source>Build name</source>
        <translation>任务名称</translation>
    </message>
    <message>
        <source>Choose the folder for builds</source>
        <translation>选择打印任务的文件夹</translation>
    </message>
    <message>
        <source>Disk budget</source>
        <translation>磁盘配额</translation>
    </message>
    <message>
        <source>Keep the video too</source>
        <translation>同时保存视频</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Give the build a name without slashes.</source>
        <translation>请为打印任务取一个不含斜杠的名称。</translation>
    </message>
    <message>
        <source>This name is taken. Choose another, or open that build and resume it.</source>
        <translation>此名称已被使用。请另选名称，或打开该打印任务并继续。</translation>
    </message>
</context>
<context>
    <name>spatter::SweepPage</name>
    <message>
        <source>Model in the plot</source>
        <translation>图中的模型</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数遍历</translation>
    </message>
    <message>
        <source>Sweep table</source>
        <translation>参数遍历表</translation>
    </message>
    <message>
        <source>Run the sweep</source>
        <translation>运行参数遍历</translation>
    </message>
    <message>
        <source>%1, window %2</source>
        <translation>%1，窗口 %2</translation>
    </message>
    <message>
        <source>95% interval %1 to %2</source>
        <translation>95% 区间 %1 至 %2</translation>
    </message>
    <message>
        <source>Window (frames)</source>
        <translation>窗口（帧）</translation>
    </message>
    <message>
        <source>Cross-validated accuracy (%)</source>
        <translation>交叉验证准确率 (%)</translation>
    </message>
    <message>
        <source>Sweeping…</source>
        <translation>正在遍历…</translation>
    </message>
    <message>
        <source>Cross-validated balanced accuracy (%)</source>
        <translation>交叉验证平衡准确率（%）</translation>
    </message>
    <message>
        <source>Train with the selected cell</source>
        <translation>用所选单元格训练</translation>
    </message>
    <message>
        <source>Find the best settings for your recordings</source>
        <translation>为您的录像寻找最佳设置</translation>
    </message>
    <message>
        <source>Cross-validated scores with 95% intervals.</source>
        <translation>交叉验证得分及 95% 区间。</translation>
    </message>
    <message>
        <source>The sweep validates each kind of model on the paper&apos;s features, for five windows and, with streaks, four grids.</source>
        <translation>参数遍历使用论文特征，在五种窗口（拖影视频另有四种网格）下验证每类模型。</translation>
    </message>
</context>
<context>
    <name>spatter::SynchronizedClipView</name>
    <message>
        <source>Frame in the clips</source>
        <translation>片段中的帧</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Brighten faint spatter</source>
        <translation>增亮微弱飞溅</translation>
    </message>
    <message>
        <source>Frame %1</source>
        <translation>第 %1 帧</translation>
    </message>
    <message>
        <source>Displayed groups</source>
        <translation>显示的组</translation>
    </message>
    <message>
        <source>Groups %1 to %2 of %3</source>
        <translation>第 %1 至 %2 组，共 %3 组</translation>
    </message>
</context>
<context>
    <name>spatter::TaskProgressBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>spatter::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Zoom into the timeline</source>
        <translation>放大时间轴</translation>
    </message>
    <message>
        <source>Zoom out of the timeline</source>
        <translation>缩小时间轴</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>时间 (s)</translation>
    </message>
    <message>
        <source>Time (min)</source>
        <translation>时间 (min)</translation>
    </message>
    <message>
        <source>Time (h)</source>
        <translation>时间 (h)</translation>
    </message>
</context>
<context>
    <name>spatter::TrainWorkspace</name>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>训练模型</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>尚无模型</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数遍历</translation>
    </message>
    <message>
        <source>Energy density</source>
        <translation>能量密度</translation>
    </message>
    <message>
        <source>Not validated</source>
        <translation>未验证</translation>
    </message>
    <message>
        <source>Stale: the labels or the camera&apos;s settings have changed since this model was trained.</source>
        <translation>已过时：此模型训练后，标签或相机设置已更改。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>正在训练</translation>
    </message>
    <message>
        <source>The results will show here.</source>
        <translation>结果将显示在这里。</translation>
    </message>
    <message>
        <source>Balanced accuracy is the mean recall of the classes. Of all windows, %1 are correct.</source>
        <translation>平衡准确率是各类别召回率的平均值。全部窗口中有 %1 判定正确。</translation>
    </message>
    <message>
        <source>Label at least two clips of each class, preferably from different layers, and train.</source>
        <translation>每个类别至少标注两个片段（最好来自不同的层），然后训练。</translation>
    </message>
    <message>
        <source>Held-out windows by label (rows) and predicted class (columns). Click a cell to open its frames.</source>
        <translation>留出的窗口按标签（行）和预测类别（列）统计。点击单元格可打开对应的帧。</translation>
    </message>
    <message>
        <source>Refit</source>
        <translation>重新拟合</translation>
    </message>
    <message>
        <source>This model measures as Spatterscope 0.1 did: one laser, and glare counts as spatter. Refit trains it again from the project&apos;s clips with the current measuring, as a new version.</source>
        <translation>此模型的测量方式与 Spatterscope 0.1 相同：只有一个激光，且眩光计为飞溅。重新拟合会用当前的测量方式，以项目中的片段将其训练为新版本。</translation>
    </message>
    <message>
        <source>recalibrate</source>
        <translation>重新标定</translation>
    </message>
    <message>
        <source>The recordings are still being read. Refit when that has finished.</source>
        <translation>仍在读取录像。请在读取完成后重新拟合。</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>平衡准确率</translation>
    </message>
    <message>
        <source>Good or bad</source>
        <translation>良好或不良</translation>
    </message>
    <message>
        <source>Export figure…</source>
        <translation>导出图表…</translation>
    </message>
    <message>
        <source>Writing the file</source>
        <translation>正在写入文件</translation>
    </message>
</context>
<context>
    <name>spatter::TrainingForm</name>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Grid search</source>
        <translation>网格搜索</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>Sectors</source>
        <translation>扇区</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>环</translation>
    </message>
    <message>
        <source>Window, in laser-on frames</source>
        <translation>窗口（出光帧数）</translation>
    </message>
    <message>
        <source>Automatic model</source>
        <translation>自动选择模型</translation>
    </message>
    <message>
        <source>Streaks</source>
        <translation>拖影</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>亮点</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>正在训练</translation>
    </message>
    <message>
        <source>Expert settings</source>
        <translation>高级设置</translation>
    </message>
    <message>
        <source>Recalibrate</source>
        <translation>重新标定</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Recompute the threshold and the nominal zone size from this camera&apos;s recordings</source>
        <translation>根据此相机的录像重新计算阈值和加热区标称大小</translation>
    </message>
    <message>
        <source>recalibrate</source>
        <translation>重新标定</translation>
    </message>
    <message>
        <source>change the method</source>
        <translation>更改方法</translation>
    </message>
    <message>
        <source>Add the zone&apos;s radius to
the paper&apos;s features</source>
        <translation>将区域半径加入
论文特征</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>惩罚系数</translation>
    </message>
    <message>
        <source>The SVM&apos;s C. A higher one fits the training windows more closely.</source>
        <translation>SVM 的 C。值越大，对训练窗口的拟合越紧。</translation>
    </message>
    <message>
        <source>Kernel γ</source>
        <translation>核函数 γ</translation>
    </message>
    <message>
        <source>γ times the number of features. A lower one widens the kernel.</source>
        <translation>γ 乘以特征数。值越小，核越宽。</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树数</translation>
    </message>
    <message>
        <source>The physical features always include the zone&apos;s size.</source>
        <translation>物理特征始终包含区域大小。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>spatter::TrendPage</name>
    <message>
        <source>Machine</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Material and camera</source>
        <translation>材料和相机</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>No build of this machine has any lasing yet.</source>
        <translation>此设备的打印任务中尚无出光。</translation>
    </message>
    <message>
        <source>Builds: %1, from %2 to %3. Click a point to open its build. A percentage compares the last builds with the first (dashed). A fouling window tends to lower the sharpness; an ageing filter tends to raise the plume and the glare.</source>
        <translation>打印任务：%1 个，从 %2 到 %3。点击数据点可打开对应任务。百分比是最近几次与最初几次（虚线）的比较。窗口污染通常使清晰度下降；滤芯老化通常使羽流和眩光增加。</translation>
    </message>
</context>
<context>
    <name>spatter::VerdictPanel</name>
    <message>
        <source>%1 (outdated)</source>
        <translation>%1（已过时）</translation>
    </message>
    <message>
        <source>Parts or findings</source>
        <translation>零件或发现项</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>零件</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现项</translation>
    </message>
    <message>
        <source>Select a part to see its reasons and to record a decision.</source>
        <translation>选择零件以查看原因并记录决定。</translation>
    </message>
    <message>
        <source>Decided by</source>
        <translation>决定人</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>您的姓名</translation>
    </message>
    <message>
        <source>Note on the decision</source>
        <translation>决定的备注</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>No part has been exposed yet.</source>
        <translation>尚未扫描任何零件。</translation>
    </message>
    <message>
        <source>No finding calls for an inspection.</source>
        <translation>没有需要检查的发现项。</translation>
    </message>
    <message>
        <source>%1 · coverage %2</source>
        <translation>%1 · 覆盖率 %2</translation>
    </message>
    <message>
        <source>Parts (%1)</source>
        <translation>零件（%1）</translation>
    </message>
    <message>
        <source>Severity: %1</source>
        <translation>严重程度：%1</translation>
    </message>
    <message>
        <source>Findings (%1)</source>
        <translation>发现项（%1）</translation>
    </message>
    <message>
        <source>List landings of ordinary size (%1)</source>
        <translation>列出常规大小的落点（%1）</translation>
    </message>
    <message>
        <source>A finding or an alarm is newer than the last decision.</source>
        <translation>有发现项或报警晚于最近一次决定。</translation>
    </message>
    <message>
        <source>Coverage: %1 of %2</source>
        <translation>覆盖率：%1（%2）</translation>
    </message>
</context>
<context>
    <name>spatter::VideoView</name>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>%1: up to %2</source>
        <translation>%1：最大 %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>SIMULATED</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Filled: for the prediction. Hatched: against it.</source>
        <translation>填充：支持预测。斜线：反对预测。</translation>
    </message>
    <message>
        <source>EXTERNALLY LIT</source>
        <translation>外部光照</translation>
    </message>
    <message>
        <source>X %1 mm, Y %2 mm</source>
        <translation>X %1 mm，Y %2 mm</translation>
    </message>
    <message>
        <source>Grid: %1 mm</source>
        <translation>网格：%1 mm</translation>
    </message>
</context>
<context>
    <name>spatter::WebhookSettingsForm</name>
    <message>
        <source>Alarm if not monitored for</source>
        <translation>未监测超过此时长即报警</translation>
    </message>
    <message>
        <source>Send alarms to a phone or a chat</source>
        <translation>将报警发送到手机或聊天群</translation>
    </message>
    <message>
        <source>Notification service</source>
        <translation>通知服务</translation>
    </message>
    <message>
        <source>Webhook URL</source>
        <translation>Webhook URL</translation>
    </message>
    <message>
        <source>Webhook token</source>
        <translation>Webhook 令牌</translation>
    </message>
    <message>
        <source>Webhook certificates</source>
        <translation>Webhook 证书</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Reminder interval</source>
        <translation>提醒间隔</translation>
    </message>
    <message>
        <source>Send a test</source>
        <translation>发送测试</translation>
    </message>
    <message>
        <source>Other (JSON)</source>
        <translation>其他（JSON）</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Service</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>令牌</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>Repeat every</source>
        <translation>重复间隔</translation>
    </message>
    <message>
        <source>The URL is a secret. It is saved for your user account, never in a build.</source>
        <translation>URL 属于机密。它仅保存在您的用户账户中，绝不写入打印任务。</translation>
    </message>
    <message>
        <source>The URL of a Teams workflow</source>
        <translation>Teams 工作流的 URL</translation>
    </message>
    <message>
        <source>Without https, the URL and the messages are sent unencrypted.</source>
        <translation>不使用 https 时，URL 和消息将以明文发送。</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>正在发送…</translation>
    </message>
    <message>
        <source>The service has accepted the test. Check that it arrives.</source>
        <translation>服务已接受测试消息。请确认是否收到。</translation>
    </message>
</context>
</TS>
