// What the server answers: the page's own files, and its calls. All else is refused.
#pragma once

#include "tools/preview/http.h"
#include "tools/preview/viewer.h"

namespace shaderlab::preview {

class Site {
 public:
  Site(Viewer& viewer, std::uint16_t port);

  /// It holds a random token, which every request must have too.
  std::string address() const;
  HttpResponse answer(const HttpRequest& request);

 private:
  bool isFromOwnPage(const HttpRequest& request) const;
  HttpResponse route(const HttpRequest& request);
  HttpResponse call(std::string_view name, const assets::Node& arguments);

  Viewer& viewer_;
  std::uint16_t port_;
  std::string root_;  ///< `/TOKEN/`.
};

}  // namespace shaderlab::preview
