#include "document/documents.h"
#include "document/link.h"
#include "document/training.h"

using namespace thetalab;
using namespace thetalab::testing;

namespace {

struct Case {
  std::string_view fragment;
  int trainingRows;
  double thirdX;
  double thirdTarget;
  double trainLoss;
  double testLoss;
  double testLossAfterThreeEpochs;
};

/// Computed with TensorFlow Playground's own code, at commit 02469bd.
constexpr Case kCases[] = {
    {"seed=0.59704", 250, 3.939859638875519, -1, 0.4994400967795191, 0.5011900890290666, 0.49479541205834626},
    {"activation=relu&dataset=xor&noise=20&networkShape=6,3&seed=0.31400&percTrainData=80", 400, 3.4051869043657907, 1,
     0.5678538715106057, 0.5807420321861352, 0.3606935191277217},
    {"activation=sigmoid&dataset=gauss&noise=35&networkShape=&seed=0.77012", 250, -2.3105975900887445, -1,
     1.3467348199536089, 1.395482850832764, 0.06881064454590627},
    {"dataset=spiral&regularizationRate=0.003&noise=10&networkShape=8,8&seed=0.04417&xTimesY=true&xSquared=true&"
     "ySquared=true&sinX=true&sinY=true&regularization=L2",
     250, -1.0604180920339965, 1, 0.5544664218163716, 0.521205068112215, 0.4972428993891831},
    {"activation=linear&learningRate=0.001&noise=5&networkShape=3&seed=0.90210&problem=regression", 600,
     3.1581201254852864, 0.7822115792080111, 0.13355026086913188, 0.1338506561622027, 0.11397120318086529},
    {"batchSize=25&regDataset=reg-gauss&networkShape=5,4&seed=0.12345&problem=regression", 600, -4.258929829326513, 0,
     0.051317657441102324, 0.056132506035242724, 0.04734633103504397},
};

}  // namespace

TEST_CASE("Playground's links give its points and losses") {
  for (const Case& expected : kCases) {
    CAPTURE(expected.fragment);
    Document document = openLink(concat("https://playground.tensorflow.org/#", expected.fragment));
    const Dataset data = buildDataset(document.data);
    CHECK(data.train.rows() == expected.trainingRows);
    CHECK_NEAR(data.train.x.at(2, 0), expected.thirdX, 1e-14);
    CHECK_NEAR(data.train.y.at(2, 0), expected.thirdTarget, 1e-14);
    CHECK_NEAR(scoresOf(document).train.loss, expected.trainLoss, 1e-13);
    CHECK_NEAR(scoresOf(document).test->loss, expected.testLoss, 1e-13);
    document.training.stop.epochs = 3;
    CHECK_NEAR(scoresOf(trained(document)).test->loss, expected.testLossAfterThreeEpochs, 1e-12);
  }
}

TEST_CASE("Playground's rules for odd fragments") {
  const Document document = openLink("#noise=5&noise=81&dataset=&sinX=0&y=false&initZero=true&networkShape=&unknown=1");
  CHECK(std::get<PointSet>(document.data).noise == 50);
  CHECK(inputName(document.data, 1) == "sin x");
  CHECK(document.weights.copy() == std::vector<double>(3));
  CHECK(describe(openLink("https://playground.tensorflow.org/").network) == "2-4-2-1");
  CHECK(describe(openLink("(see #networkShape=8%2C3&amp;sinX=false).").network) == "2-8-3-1");
  CHECK(openLink("#regularization=L1&regularizationRate=0.5").training.l1 == 125);
  CHECK_REFUSED(openLink("#dataset=spir"), "dataset must be one of circle, xor, gauss, spiral");
  CHECK_REFUSED(openLink("#networkShape=4,1e9"), "networkShape must be");
  CHECK_REFUSED(openLink("#x=false&y=false"), "at least one input");
}

TEST_CASE("what Playground hides is hidden") {
  const Document document =
      openLink("#playButton_hide=true&noise_hide=false&regularization=L2&regularization_hide=true&x_hide=true");
  CHECK(document.restrictions.hidden == std::vector<std::string>{"run.train", "training.l1", "data.feature.x"});
  CHECK(document.network.input.size() == 1);
}
